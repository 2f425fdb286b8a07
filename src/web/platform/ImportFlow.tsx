import { Alert, Progress, Stack } from '@mantine/core';
import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { FormValues } from '../common/form-values.ts';
import { messages } from '../common/language.ts';
import { refresh } from '../common/queries.ts';
import type { Send, Work } from '../common/sender.ts';
import { graphql } from '../generated/dashboard/gql.ts';
import type { DateOrder, ImportStatus, ProblemFragment } from '../generated/dashboard/graphql.ts';
import { Action } from '../ui/actions.tsx';
import { Choice, Field } from '../ui/fields.tsx';
import { Form } from '../ui/Form.tsx';
import { Facts, Pending, Section } from '../ui/Page.tsx';
import { Table } from '../ui/Table.tsx';
import { words } from '../ui/words.ts';
import { upload } from './upload.ts';

const t = messages({
  file: ['File', 'Arquivo', 'Archivo'],
  dates: ['Dates such as 03/04', 'Datas como 03/04', 'Fechas como 03/04'],
  detect: ['Tell from the file', 'Deduzir do arquivo', 'Deducir del archivo'],
  DAY_FIRST: ['Day first', 'Dia primeiro', 'Día primero'],
  MONTH_FIRST: ['Month first', 'Mês primeiro', 'Mes primero'],
  check: ['Check the file', 'Conferir o arquivo', 'Revisar el archivo'],
  preview: ['Preview', 'Prévia', 'Vista previa'],
  failed: [
    'Nothing was imported. Fix these and try again.',
    'Nada foi importado. Corrija e tente de novo.',
    'No se importó nada. Corrige e inténtalo de nuevo.',
  ],
  row: ['Row', 'Linha', 'Fila'],
  column: ['Column', 'Coluna', 'Columna'],
  problem: ['Problem', 'Problema', 'Problema'],
});

export const problemFields = graphql(`
  fragment Problem on ImportProblem {
    row
    columnLabel
    message
  }
`);

export interface FileToImport {
  uploadId: string;
  dryRun: boolean;
  dateOrder: DateOrder | null;
}

export interface ImportState {
  status: ImportStatus;
  dryRun: boolean;
  written: number;
  problems: ProblemFragment[];
  total: number | null;
  facts: [label: string, value: ReactNode][];
}

interface Props {
  say: (key: 'title' | 'about' | 'confirm' | 'imported') => string;
  hasDates?: boolean;
  /** Returns the import's id. */
  start: (send: Send, file: FileToImport, form: FormValues) => Promise<string>;
  read: (id: string) => Promise<ImportState>;
  /** More inputs for the form. */
  children?: ReactNode;
}

interface Preview {
  id: string;
  /** Starts the real import of the same file, and returns its id. */
  confirm: Work<string>;
}

/** Checks a spreadsheet, shows what it holds or what is wrong with it, and then imports it. */
export function ImportFlow({ say, hasDates, start, read, children }: Props): ReactNode {
  const [preview, setPreview] = useState<Preview>();

  async function check(send: Send, form: FormValues): Promise<Preview | undefined> {
    const chosen = form.file('file');
    if (!chosen) return undefined;
    const file = {
      uploadId: await upload(send, chosen),
      dateOrder: form.optional<DateOrder>('dateOrder'),
    };
    return {
      id: await start(send, { ...file, dryRun: true }, form),
      confirm: (sendAgain) => start(sendAgain, { ...file, dryRun: false }, form),
    };
  }

  return (
    <Stack>
      <Section title={say('title')} about={say('about')}>
        <Form label={t('check')} onSubmit={check} onOutput={setPreview}>
          {children}
          <FileField accept=".csv,.tsv,.txt,.xlsx" />
          {hasDates && (
            <Choice
              name="dateOrder"
              label={t('dates')}
              blank={t('detect')}
              options={['DAY_FIRST', 'MONTH_FIRST']}
              labelOf={t}
              maw={280}
            />
          )}
        </Form>
      </Section>
      <Pending>
        {preview && <Outcome key={preview.id} preview={preview} say={say} read={read} />}
      </Pending>
    </Stack>
  );
}

export function FileField({ accept }: { accept: string }): ReactNode {
  return (
    <Field name="file" type="file" accept={accept} label={t('file')} variant="unstyled" required />
  );
}

export function ProblemTable({ problems }: { problems: ProblemFragment[] }): ReactNode {
  return (
    <Table
      rows={problems}
      columns={[
        [t('row'), ({ row }) => row],
        [t('column'), ({ columnLabel }) => columnLabel],
        [t('problem'), ({ message }) => message],
      ]}
    />
  );
}

type OutcomeProps = Pick<Props, 'say' | 'read'> & { preview: Preview };

function Outcome({ preview, say, read }: OutcomeProps): ReactNode {
  const [id, setId] = useState(preview.id);
  const { status, dryRun, written, total, facts, problems } = useSuspenseQuery({
    queryKey: ['import', id],
    queryFn: () => read(id),
    refetchInterval: ({ state }) => state.data?.status === 'RUNNING' && 500,
  }).data;
  useEffect(() => {
    if (status === 'SUCCEEDED' && !dryRun) refresh();
  }, [status, dryRun]);

  if (status === 'RUNNING') {
    return (
      <Progress
        size="lg"
        animated
        aria-label={words('loading')}
        value={total ? (100 * written) / total : 100}
      />
    );
  }
  if (status === 'FAILED') {
    return (
      <>
        <Alert color="red">{t('failed')}</Alert>
        <ProblemTable problems={problems} />
      </>
    );
  }
  return (
    <Section
      title={dryRun ? t('preview') : say('imported')}
      actions={
        dryRun && (
          <Action
            primary
            label={say('confirm')}
            run={(send) => preview.confirm(send).then(setId)}
          />
        )
      }
    >
      <Facts columns={5} facts={facts} />
    </Section>
  );
}
