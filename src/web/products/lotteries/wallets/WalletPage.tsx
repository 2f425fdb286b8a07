import { Anchor, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { request } from '../../../common/api.ts';
import { FormValues } from '../../../common/form-values.ts';
import { count, dateTime, pathOf, reais } from '../../../common/format.ts';
import { messages } from '../../../common/language.ts';
import type { Send } from '../../../common/sender.ts';
import { graphql } from '../../../generated/dashboard/gql.ts';
import type { FileToImport, ImportState } from '../../../platform/ImportFlow.tsx';
import { ImportFlow } from '../../../platform/ImportFlow.tsx';
import { useSession } from '../../../platform/session.ts';
import { Action, Dialog } from '../../../ui/actions.tsx';
import { Field } from '../../../ui/fields.tsx';
import { Page, PageLink, Section } from '../../../ui/Page.tsx';
import { PagedTable } from '../../../ui/Table.tsx';
import { useData, useRouteId } from '../../../ui/use-data.ts';
import { words } from '../../../ui/words.ts';
import { Balls } from '../Balls.tsx';
import { useLotteryChoice, useLotteryName } from '../use-lotteries.tsx';
import { lotteryWords } from '../words.ts';
import { GameFields, readGame } from './GamePage.tsx';

const t = messages({
  add: ['Add game', 'Adicionar jogo', 'Agregar juego'],
  rename: ['Rename', 'Renomear', 'Renombrar'],
  contests: ['Contests', 'Concursos', 'Concursos'],
  reports: ['Reports', 'Relatórios', 'Informes'],
  report: ['Make a report', 'Gerar relatório', 'Crear informe'],
  download: ['Download', 'Baixar', 'Descargar'],
  title: ['Import games', 'Importar jogos', 'Importar juegos'],
  about: [
    'A CSV or XLSX file with a row for each game, under the heading "numbers" or D1, D2 and so on.',
    'Um CSV ou XLSX com uma linha por jogo, sob o título "dezenas" ou D1, D2 e assim por diante.',
    'Un CSV o XLSX con una fila por juego, bajo el título "números" o D1, D2 y así.',
  ],
  confirm: ['Import these games', 'Importar estes jogos', 'Importar estos juegos'],
  imported: ['The games were imported.', 'Os jogos foram importados.', 'Los juegos se importaron.'],
});

const WALLET = graphql(`
  query Wallet($id: ID!) {
    wallet(id: $id) {
      name
      gameCount
    }
  }
`);
const GAMES = graphql(`
  query Games($id: ID!, $after: String) {
    list: games(filter: { walletId: $id }, after: $after) {
      nodes {
        ...GameRow
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);
const RENAME = graphql(`
  mutation RenameWallet($id: ID!, $name: String!) {
    renameWallet(id: $id, name: $name) {
      wallet {
        id
      }
    }
  }
`);
const CREATE_GAME = graphql(`
  mutation CreateGame($input: CreateGameInput!) {
    createGame(input: $input) {
      game {
        id
      }
    }
  }
`);
const REPORTS = graphql(`
  query WalletReports($id: ID!) {
    walletReports(walletId: $id, first: 3) {
      nodes {
        id
        createdAt
        error
        downloadUrl
      }
    }
  }
`);
const CREATE_REPORT = graphql(`
  mutation CreateWalletReport($id: ID!) {
    createWalletReport(walletId: $id) {
      report {
        id
      }
    }
  }
`);
const IMPORT = graphql(`
  mutation ImportGames($input: ImportGamesInput!) {
    importGames(input: $input) {
      gameImport {
        id
      }
    }
  }
`);
const IMPORT_PROGRESS = graphql(`
  query GameImport($id: ID!) {
    gameImport(id: $id) {
      status
      dryRun
      written
      gameCount
      problems {
        ...Problem
      }
    }
  }
`);

export function WalletPage(): ReactNode {
  const id = useRouteId();
  const { name, gameCount } = useData(WALLET, { id }).wallet;
  const isStaff = useSession().may('STAFF');
  const nameOf = useLotteryName();
  const actions = isStaff && (
    <>
      <Dialog
        label={t('rename')}
        onSubmit={(send, form) => send(RENAME, { id, name: form.text('name') })}
      >
        <Field name="name" label={words('name')} initial={name} required />
      </Dialog>
      <AddGame walletId={id} />
    </>
  );
  return (
    <Page title={name} about={`${lotteryWords('games')}: ${count(gameCount)}`} actions={actions}>
      <PagedTable
        query={GAMES}
        variables={{ id }}
        columns={[
          [
            words('name'),
            (game) => (
              <PageLink to={`/app/games/${game.id}`}>
                {[nameOf(game.lottery), game.label].filter(Boolean).join(' · ')}
              </PageLink>
            ),
          ],
          [lotteryWords('numbers'), (game) => <Balls of={game} />],
          [
            t('contests'),
            ({ firstContest, lastContest }) => `${firstContest}–${lastContest ?? '…'}`,
          ],
          [lotteryWords('price'), ({ priceCents }) => reais(priceCents)],
        ]}
      />
      <Section
        title={t('reports')}
        actions={<Action label={t('report')} run={(send) => send(CREATE_REPORT, { id })} />}
      >
        <Reports id={id} />
      </Section>
      {isStaff && <ImportGames walletId={id} />}
    </Page>
  );
}

function AddGame({ walletId }: { walletId: string }): ReactNode {
  const [lottery, choice] = useLotteryChoice();
  const create = (send: Send, form: FormValues): Promise<unknown> =>
    send(CREATE_GAME, { input: { ...readGame(form), lottery: lottery.slug, walletId } });
  return (
    <Dialog primary label={t('add')} onSubmit={create}>
      {choice}
      <GameFields key={lottery.slug} lottery={lottery} />
    </Dialog>
  );
}

function Reports({ id }: { id: string }): ReactNode {
  const { nodes } = useData(REPORTS, { id }, ({ walletReports }) =>
    walletReports.nodes.some(({ downloadUrl, error }) => !downloadUrl && !error)
      ? 1000
      : 30 * 60_000,
  ).walletReports;
  return nodes.map(({ downloadUrl, ...report }) => (
    <Group key={report.id} fz="sm">
      {dateTime(report.createdAt)}
      {downloadUrl ? (
        <Anchor href={pathOf(downloadUrl)} fz="inherit" fw={600}>
          {t('download')}
        </Anchor>
      ) : (
        (report.error ?? `${words('loading')}…`)
      )}
    </Group>
  ));
}

function ImportGames({ walletId }: { walletId: string }): ReactNode {
  const [, choice] = useLotteryChoice();
  async function start(send: Send, file: FileToImport, form: FormValues): Promise<string> {
    const input = { ...file, walletId, lottery: form.text('lottery') };
    return (await send(IMPORT, { input })).importGames.gameImport.id;
  }
  async function read(id: string): Promise<ImportState> {
    const { gameCount: total, ...run } = (await request(IMPORT_PROGRESS, { id })).gameImport;
    return { ...run, total, facts: [[lotteryWords('games'), count(total ?? 0)]] };
  }
  return (
    <ImportFlow say={t} start={start} read={read}>
      {choice}
    </ImportFlow>
  );
}
