import { fileProblems } from '../../../platform/problems/file-problems.ts';
import type { TableRequest } from '../../../platform/spreadsheets/table.ts';
import { simplify, UnreadableError } from '../../../platform/spreadsheets/table.ts';
import { fieldProblems } from '../../../wording/field-problems.ts';
import { salesFileProblems } from '../problems/sales-file-problems.ts';
import { MAX_PER_ORDER } from '../raffles/raffle-terms.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import { lastNumberOf } from '../raffles/raffle.entity.ts';

export type SaleColumn =
  | 'numbers'
  | 'name'
  | 'phone'
  | 'email'
  | 'status'
  | 'amount'
  | 'date'
  | 'reference';

export const SALES_TABLE: TableRequest<SaleColumn> = {
  maxRows: 100_000,
  required: ['numbers', 'name', 'phone'],
  headings: {
    numbers: [
      'numbers',
      'números',
      'boletos',
      'number',
      'número',
      'nº',
      'num',
      'boleto',
      'bilhete',
      'bilhetes',
      'cota',
      'cotas',
      'ticket',
      'tickets',
    ],
    name: [
      'name',
      'nome',
      'nombre',
      'buyer',
      'buyer name',
      'full name',
      'nome completo',
      'nombre completo',
      'comprador',
      'cliente',
      'participante',
    ],
    phone: [
      'phone',
      'telefone',
      'teléfono',
      'buyer phone',
      'phone number',
      'mobile',
      'celular',
      'móvil',
      'whatsapp',
      'tel',
      'fone',
    ],
    email: ['e-mail', 'buyer email', 'correo', 'correo electrónico'],
    status: ['status', 'estatus', 'situação', 'paid', 'pago', 'pagado', 'estado del pago'],
    amount: ['total', 'amount', 'valor', 'valor pago', 'valor total', 'monto', 'importe'],
    date: ['date', 'paid at', 'data', 'fecha', 'data do pagamento', 'fecha de pago'],
    reference: ['reference', 'external ref', 'referência', 'folio'],
  },
};

export type SaleStatus = 'paid' | 'pending' | 'void';

const STATUS_WORDS: Record<SaleStatus, RegExp> = {
  paid: /^(paid|pag[oa]|pagad[oa]|confirmed|confirmad[oa]|sold|vendid[oa]|yes|y|sim|si|s|x|ok|true|verdade(i)?ro|1)$/,
  pending:
    /^(pending|pendi?ente|reserved|reservad[oa]|apartad[oa]|unpaid|naopag[oa]|nopagad[oa]|no|nao|n|false|falso|0)$/,
  void: /^(cancell?ed|cancelad[oa]|expired|expirad[oa]|vencid[oa]|refunded|reembolsad[oa]|estornad[oa])$/,
};

export function readStatus(value: string | number): SaleStatus {
  const word = simplify(String(value));
  const status = (['paid', 'pending', 'void'] as const).find((candidate) =>
    STATUS_WORDS[candidate].test(word),
  );
  if (!status) throw new UnreadableError(salesFileProblems.unknownStatus());
  return status;
}

/** Reads `7`, `007, 12 e 30` and `10-15`. */
export function readNumbers(value: string | number, raffle: Raffle): number[] {
  const [first, last] = [raffle.firstNumber, lastNumberOf(raffle)];
  const text = String(value)
    .replace(/^(\d+)\.0$/, '$1')
    .replaceAll(/ ?[-–] ?/g, '-');
  const isGrouped = /^[1-9]\d{0,2}([., ])\d{3}(\1\d{3})?$/.exec(text);
  const asOne = Number(text.replaceAll(/\D/g, ''));
  if (isGrouped?.[1] === '.' && typeof value === 'string' && asOne >= first && asOne <= last)
    return [asOne];
  if (isGrouped && asOne >= first && asOne <= last) {
    throw new UnreadableError(salesFileProblems.ambiguousNumbers({ digits: text, asOne }));
  }

  const numbers: number[] = [];
  for (const part of text.split(/(?:[\s,;/|]|\b(?:e|y|and)\b)+/i).filter(Boolean)) {
    const [, from, to = from] = /^#?(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    if (!from || Number(to) < Number(from))
      throw new UnreadableError(salesFileProblems.notNumbers());
    if (Number(from) < first || Number(to) > last)
      throw new UnreadableError(fieldProblems.between({ min: first, max: last }));
    if (numbers.length + Number(to) - Number(from) >= MAX_PER_ORDER)
      throw new UnreadableError(salesFileProblems.tooManyInRow({ most: MAX_PER_ORDER }));
    for (let number = Number(from); number <= Number(to); number++) numbers.push(number);
  }
  if (numbers.length === 0) throw new UnreadableError(fileProblems.empty());
  return numbers.toSorted((a, b) => a - b);
}
