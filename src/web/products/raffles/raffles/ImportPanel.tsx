import { Alert, Progress, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { mutate, queries } from '../../../common/api.ts';
import { explainProblem } from '../../../common/explain.ts';
import type { FormValues } from '../../../common/form-values.ts';
import { count, money } from '../../../common/format.ts';
import { messages } from '../../../common/language.ts';
import { graphql } from '../../../generated/dashboard/gql.ts';
import type { ImportSalesInput } from '../../../generated/dashboard/graphql.ts';
import { upload } from '../../../platform/upload.ts';
import { Action } from '../../../ui/actions.tsx';
import { Choice, Field } from '../../../ui/fields.tsx';
import { Form } from '../../../ui/Form.tsx';
import { Facts, Pending, Section } from '../../../ui/Page.tsx';
import { Table } from '../../../ui/Table.tsx';
import { useData } from '../../../ui/use-data.ts';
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
  file: ['File', 'Arquivo', 'Archivo'],
  dates: ['Dates such as 03/04', 'Datas como 03/04', 'Fechas como 03/04'],
  detect: ['Tell from the file', 'Deduzir do arquivo', 'Deducir del archivo'],
  DAY_FIRST: ['Day first', 'Dia primeiro', 'Día primero'],
  MONTH_FIRST: ['Month first', 'Mês primeiro', 'Mes primero'],
  check: ['Check the file', 'Conferir o arquivo', 'Revisar el archivo'],
  preview: ['Preview', 'Prévia', 'Vista previa'],
  confirm: ['Import these sales', 'Importar estas vendas', 'Importar estas ventas'],
  imported: [
    'The sales were imported.',
    'As vendas foram importadas.',
    'Las ventas se importaron.',
  ],
  failed: [
    'Nothing was imported. Fix these and try again.',
    'Nada foi importado. Corrija e tente de novo.',
    'No se importó nada. Corrige e inténtalo de nuevo.',
  ],
  paid: ['Paid orders', 'Pedidos pagos', 'Pedidos pagados'],
  pending: ['Unpaid orders', 'Pedidos não pagos', 'Pedidos sin pagar'],
  skipped: ['Rows skipped', 'Linhas ignoradas', 'Filas omitidas'],
  row: ['Row', 'Linha', 'Fila'],
  column: ['Column', 'Coluna', 'Columna'],
  problem: ['Problem', 'Problema', 'Problema'],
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
        row
        column
        message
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
  const [run, setRun] = useState<{ id: string; input: ImportSalesInput }>();
  async function start(input: ImportSalesInput): Promise<void> {
    setRun({ id: (await mutate(START, { input })).importSales.salesImport.id, input });
  }
  async function check(form: FormValues): Promise<void> {
    const file = form.file('file');
    if (file)
      await start({
        raffleId: raffle.id,
        uploadId: await upload(file),
        dateOrder: form.optional('dateOrder'),
        dryRun: true,
      });
  }
  return (
    <Stack>
      <Section title={t('title')} about={t('about')}>
        <Form label={t('check')} onSubmit={check}>
          <Field
            name="file"
            type="file"
            accept=".csv,.tsv,.txt,.xlsx"
            label={t('file')}
            variant="unstyled"
            required
          />
          <Choice
            name="dateOrder"
            label={t('dates')}
            blank={t('detect')}
            options={['DAY_FIRST', 'MONTH_FIRST']}
            labelOf={t}
            maw={280}
          />
        </Form>
      </Section>
      <Pending>
        {run && (
          <Outcome
            id={run.id}
            currency={raffle.currency}
            confirm={() => start({ ...run.input, dryRun: false })}
          />
        )}
      </Pending>
    </Stack>
  );
}

function Outcome({
  id,
  currency,
  confirm,
}: {
  id: string;
  currency: string;
  confirm: () => Promise<void>;
}): ReactNode {
  const { status, dryRun, written, summary, problems } = useData(
    PROGRESS,
    { id },
    ({ salesImport }) => salesImport.status === 'RUNNING' && 500,
  ).salesImport;
  useEffect(() => {
    if (status === 'SUCCEEDED') void queries.invalidateQueries();
  }, [status]);

  if (status === 'RUNNING') {
    const percent = summary ? (100 * written) / (summary.paidOrders + summary.pendingOrders) : 100;
    return <Progress size="lg" animated aria-label={words('loading')} value={percent} />;
  }
  if (status === 'FAILED' || !summary) {
    return (
      <>
        <Alert color="red">{t('failed')}</Alert>
        <Table
          rows={problems}
          columns={[
            [t('row'), ({ row }) => row],
            [t('column'), ({ column }) => column],
            [t('problem'), ({ message }) => explainProblem(message)],
          ]}
        />
      </>
    );
  }
  return (
    <Section
      title={t(dryRun ? 'preview' : 'imported')}
      actions={dryRun && <Action primary label={t('confirm')} run={confirm} />}
    >
      <Facts
        columns={5}
        facts={[
          [t('paid'), count(summary.paidOrders)],
          [t('pending'), count(summary.pendingOrders)],
          [raffleWords('numbers'), count(summary.numbers)],
          [words('amount'), money(summary.paidCents, currency)],
          [t('skipped'), count(summary.skippedRows)],
        ]}
      />
    </Section>
  );
}
