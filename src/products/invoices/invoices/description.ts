import { Invoice, InvoiceKind } from './invoice.entity.ts';

export const KIND_NAMES: Record<InvoiceKind, string> = {
  tuition: 'Mensalidade',
  enrollment: 'Matrícula',
  materials: 'Material',
  transport: 'Transporte',
  meals: 'Alimentação',
  activity: 'Atividade',
  other: 'Cobrança',
};

export const GENERATED_DESCRIPTION = new RegExp(
  `^(${Object.values(KIND_NAMES).join('|')}) \\d{2}/\\d{4}$`,
);

/** All that outsiders are told of what an invoice is for: anything typed could name a student. */
export function describeInvoice({ kind, period }: Pick<Invoice, 'kind' | 'period'>): string {
  return `${KIND_NAMES[kind]} ${period.slice(5)}/${period.slice(0, 4)}`;
}
