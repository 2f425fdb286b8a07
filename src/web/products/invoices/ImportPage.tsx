import type { ReactNode } from 'react';
import { request } from '../../common/api.ts';
import { count, reais } from '../../common/format.ts';
import { invoiceWords } from '../../common/invoice-words.ts';
import { messages } from '../../common/language.ts';
import type { Send } from '../../common/sender.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { FileToImport, ImportState } from '../../platform/ImportFlow.tsx';
import { ImportFlow } from '../../platform/ImportFlow.tsx';
import { Page } from '../../ui/Page.tsx';
import { words } from '../../ui/words.ts';

const t = messages({
  page: ['Import invoices', 'Importar faturas', 'Importar facturas'],
  title: ['Spreadsheet', 'Planilha', 'Hoja de cálculo'],
  about: [
    'A CSV or XLSX file with a row for each invoice: payer, CPF, amount and due date, and optionally e-mail, student, kind, status and note.',
    'Um CSV ou XLSX com uma linha por fatura: responsável, CPF, valor e vencimento e, se quiser, e-mail, aluno, tipo, situação e observação.',
    'Un CSV o XLSX con una fila por factura: pagador, CPF, importe y vencimiento y, si quieres, correo, alumno, tipo, estatus y nota.',
  ],
  confirm: ['Import these invoices', 'Importar estas faturas', 'Importar estas facturas'],
  imported: [
    'The invoices were imported.',
    'As faturas foram importadas.',
    'Las facturas se importaron.',
  ],
  paidInvoices: ['Paid already', 'Já pagas', 'Ya pagadas'],
  newPayers: ['New payers', 'Novos responsáveis', 'Responsables nuevos'],
  newStudents: ['New students', 'Novos alunos', 'Alumnos nuevos'],
  alreadyStored: ['In Kermes already', 'Já estavam no Kermes', 'Ya estaban en Kermes'],
  skippedRows: ['Rows skipped', 'Linhas ignoradas', 'Filas omitidas'],
});

const START = graphql(`
  mutation ImportInvoices($input: ImportInvoicesInput!) {
    importInvoices(input: $input) {
      invoiceImport {
        id
      }
    }
  }
`);
const PROGRESS = graphql(`
  query InvoiceImport($id: ID!) {
    invoiceImport(id: $id) {
      status
      dryRun
      written
      problems {
        ...Problem
      }
      summary {
        invoices
        amountCents
        paidInvoices
        newPayers
        newStudents
        alreadyStored
        skippedRows
      }
    }
  }
`);

const COUNTS = [
  'paidInvoices',
  'newPayers',
  'newStudents',
  'alreadyStored',
  'skippedRows',
] as const;

async function start(send: Send, input: FileToImport): Promise<string> {
  return (await send(START, { input })).importInvoices.invoiceImport.id;
}

async function read(id: string): Promise<ImportState> {
  const { summary, ...run } = (await request(PROGRESS, { id })).invoiceImport;
  if (!summary) return { ...run, total: null, facts: [] };
  return {
    ...run,
    total: summary.invoices,
    facts: [
      [invoiceWords('invoices'), count(summary.invoices)],
      [words('amount'), reais(summary.amountCents)],
      ...COUNTS.map((name): [string, string] => [t(name), count(summary[name])]),
    ],
  };
}

export function ImportPage(): ReactNode {
  return (
    <Page title={t('page')}>
      <ImportFlow say={t} hasDates start={start} read={read} />
    </Page>
  );
}
