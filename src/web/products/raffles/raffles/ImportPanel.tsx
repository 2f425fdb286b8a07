import type { ReactNode } from 'react';
import { request } from '../../../common/api.ts';
import { count, money } from '../../../common/format.ts';
import { messages } from '../../../common/language.ts';
import type { Send } from '../../../common/sender.ts';
import { graphql } from '../../../generated/dashboard/gql.ts';
import type { FileToImport, ImportState } from '../../../platform/ImportFlow.tsx';
import { ImportFlow } from '../../../platform/ImportFlow.tsx';
import { words } from '../../../ui/words.ts';
import { raffleWords } from '../words.ts';
import type { Raffle } from './use-raffle.ts';

const t = messages({
  title: ['Import sales', 'Importar vendas', 'Importar ventas'],
  about: [
    'A CSV or XLSX file with a row for each order: name, phone and numbers, and optionally status, amount and date.',
    'Um CSV ou XLSX com uma linha por pedido: nome, telefone e números e, se quiser, status, valor e data.',
    'Un CSV o XLSX con una fila por pedido: nombre, teléfono y números y, si quieres, estado, importe y fecha.',
  ],
  confirm: ['Import these sales', 'Importar estas vendas', 'Importar estas ventas'],
  imported: [
    'The sales were imported.',
    'As vendas foram importadas.',
    'Las ventas se importaron.',
  ],
  paid: ['Paid orders', 'Pedidos pagos', 'Pedidos pagados'],
  pending: ['Unpaid orders', 'Pedidos não pagos', 'Pedidos sin pagar'],
  skipped: ['Rows skipped', 'Linhas ignoradas', 'Filas omitidas'],
});

const START = graphql(`
  mutation StartImport($input: ImportSalesInput!) {
    importSales(input: $input) {
      salesImport {
        id
      }
    }
  }
`);
const PROGRESS = graphql(`
  query ImportProgress($id: ID!) {
    salesImport(id: $id) {
      status
      dryRun
      written
      problems {
        ...Problem
      }
      summary {
        paidOrders
        pendingOrders
        numbers
        paidCents
        skippedRows
      }
    }
  }
`);

export function ImportPanel({ raffle }: { raffle: Raffle }): ReactNode {
  async function start(send: Send, file: FileToImport): Promise<string> {
    const input = { ...file, raffleId: raffle.id };
    return (await send(START, { input })).importSales.salesImport.id;
  }

  async function read(id: string): Promise<ImportState> {
    const { summary, ...run } = (await request(PROGRESS, { id })).salesImport;
    if (!summary) return { ...run, total: null, facts: [] };
    return {
      ...run,
      total: summary.paidOrders + summary.pendingOrders,
      facts: [
        [t('paid'), count(summary.paidOrders)],
        [t('pending'), count(summary.pendingOrders)],
        [raffleWords('numbers'), count(summary.numbers)],
        [words('amount'), money(summary.paidCents, raffle.currency)],
        [t('skipped'), count(summary.skippedRows)],
      ],
    };
  }

  return <ImportFlow say={t} hasDates start={start} read={read} />;
}
