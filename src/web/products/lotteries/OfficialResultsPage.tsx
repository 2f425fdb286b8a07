import { Checkbox, Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import { ApiError, hasCode } from '../../common/api.ts';
import { FormValues } from '../../common/form-values.ts';
import { dateTime } from '../../common/format.ts';
import { messages } from '../../common/language.ts';
import type { Send } from '../../common/sender.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { ResultImportsQuery } from '../../generated/dashboard/graphql.ts';
import { FileField, ProblemTable } from '../../platform/ImportFlow.tsx';
import { putFile } from '../../platform/upload.ts';
import { Dialog } from '../../ui/actions.tsx';
import { MoneyField, toCents } from '../../ui/amount-fields.tsx';
import { Field } from '../../ui/fields.tsx';
import { Page } from '../../ui/Page.tsx';
import { PagedTable } from '../../ui/Table.tsx';
import { words } from '../../ui/words.ts';
import { useLotteryChoice, useLotteryName } from './use-lotteries.tsx';
import { lotteryWords } from './words.ts';

const t = messages({
  about: [
    "Caixa's workbook, CSV, HTML or JSON. All organizations share these results.",
    'A planilha, o CSV, o HTML ou o JSON da Caixa. Todas as organizações usam estes resultados.',
    'La hoja, el CSV, el HTML o el JSON de Caixa. Todas las organizaciones usan estos resultados.',
  ],
  load: ['Load results', 'Carregar resultados', 'Cargar resultados'],
  replace: [
    'Replace stored results that differ',
    'Substituir resultados que diferem',
    'Reemplazar los resultados que difieran',
  ],
  triedBefore: [
    'Your earlier try has arrived or expired. Check the list before you load the file again.',
    'A tentativa anterior já chegou ou expirou. Confira a lista antes de carregar o arquivo de novo.',
    'El intento anterior ya llegó o venció. Revisa la lista antes de volver a cargar el archivo.',
  ],
  counts: [
    '{added, number} added, {updated, number} updated, {unchanged, number} unchanged',
    '{added, number} novos, {updated, number} atualizados, {unchanged, number} sem mudança',
    '{added, number} nuevos, {updated, number} actualizados, {unchanged, number} sin cambios',
  ],
  problems: [
    '{count, plural, one {# problem} other {# problems}}',
    '{count, plural, one {# problema} other {# problemas}}',
    '{count, plural, one {# problema} other {# problemas}}',
  ],
  price: ['Set a price', 'Definir um preço', 'Fijar un precio'],
  from: ['From', 'A partir de', 'Desde'],
});

const IMPORTS = graphql(`
  query ResultImports($after: String) {
    list: resultImports(first: 10, after: $after) {
      nodes {
        id
        createdAt
        lottery
        source
        status
        progress
        added
        updated
        unchanged
        problems {
          ...Problem
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);
const IMPORT = graphql(`
  mutation ImportLotteryResults($slug: String!, $replace: Boolean!) {
    importLotteryResults(slug: $slug, replace: $replace) {
      url
    }
  }
`);
const SAVE_TERMS = graphql(`
  mutation SaveLotteryTerms($input: SaveLotteryTermsInput!) {
    saveLotteryTerms(input: $input) {
      slug
    }
  }
`);

async function load(send: Send, form: FormValues): Promise<void> {
  const file = form.file('file');
  if (!file) return;
  const choices = { slug: form.text('lottery'), replace: form.checked('replace') };
  // The file's arrival starts the import, so a retry must get the same address, which takes one file.
  const { url } = (await send(IMPORT, choices)).importLotteryResults;
  try {
    await putFile(url, file);
  } catch (error) {
    throw hasCode(error, 'invalid_token') ? new ApiError('conflict', t('triedBefore')) : error;
  }
}

function savePrice(send: Send, form: FormValues): Promise<unknown> {
  const input = {
    lottery: form.text('lottery'),
    from: form.text('from'),
    priceCents: toCents(form.text('priceCents'), 'BRL'),
  };
  return send(SAVE_TERMS, { input });
}

export function OfficialResultsPage(): ReactNode {
  const nameOf = useLotteryName();
  const [, anyLottery] = useLotteryChoice(true);
  const [playable, playableChoice] = useLotteryChoice();
  const actions = (
    <>
      <Dialog label={t('price')} onSubmit={savePrice}>
        {playableChoice}
        <Field name="from" type="date" label={t('from')} required />
        <MoneyField
          currency="BRL"
          key={playable.slug}
          name="priceCents"
          label={lotteryWords('price')}
          initial={playable.priceCents}
          required
        />
      </Dialog>
      <Dialog primary label={t('load')} onSubmit={load}>
        {anyLottery}
        <FileField accept=".xlsx,.csv,.txt,.htm,.html,.json" />
        <Checkbox name="replace" label={t('replace')} />
      </Dialog>
    </>
  );
  return (
    <Page title={lotteryWords('official')} about={t('about')} actions={actions}>
      <PagedTable
        query={IMPORTS}
        pollEvery={1000}
        columns={[
          [words('when'), ({ createdAt, source }) => `${dateTime(createdAt)} (${source})`],
          [lotteryWords('lottery'), ({ lottery }) => nameOf(lottery)],
          [words('status'), (run) => <ImportOutcome run={run} />],
        ]}
      />
    </Page>
  );
}

function ImportOutcome({ run }: { run: ResultImportsQuery['list']['nodes'][number] }): ReactNode {
  const { status, progress, added, updated, unchanged, problems } = run;
  if (status === 'RUNNING')
    return <Progress animated miw={120} aria-label={words('loading')} value={5 + 95 * progress} />;
  return (
    <div>
      {t('counts', { added, updated, unchanged })}
      {problems.length > 0 && (
        <details open={problems.length < 4}>
          <summary>{t('problems', { count: problems.length })}</summary>
          <ProblemTable problems={problems} />
        </details>
      )}
    </div>
  );
}
