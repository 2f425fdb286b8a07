import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { FormValues } from '../../../common/form-values.ts';
import { reais } from '../../../common/format.ts';
import { messages } from '../../../common/language.ts';
import type { Send } from '../../../common/sender.ts';
import { graphql } from '../../../generated/dashboard/gql.ts';
import type { GameDetails, GameRowFragment } from '../../../generated/dashboard/graphql.ts';
import { useSession } from '../../../platform/session.ts';
import { Dialog } from '../../../ui/actions.tsx';
import { Field, NumberField } from '../../../ui/fields.tsx';
import { Page, Section } from '../../../ui/Page.tsx';
import { PagedTable } from '../../../ui/Table.tsx';
import { useData, useRouteId } from '../../../ui/use-data.ts';
import { words } from '../../../ui/words.ts';
import { Balls } from '../Balls.tsx';
import { BetFields, readBet } from '../bet-fields.tsx';
import { CHECK_COLUMNS, CheckSection } from '../Checks.tsx';
import type { Lottery } from '../use-lotteries.tsx';
import { useLotteries } from '../use-lotteries.tsx';
import { lotteryWords } from '../words.ts';
import { WalletChoice } from './WalletsPage.tsx';

const t = messages({
  next: ['The next', 'O próximo', 'El próximo'],
  open: ['No end', 'Sem fim', 'Sin fin'],
  checks: ['Checks', 'Conferências', 'Revisiones'],
  none: [
    'None of its contests has a result yet.',
    'Nenhum dos concursos dele tem resultado ainda.',
    'Ninguno de sus concursos tiene resultado aún.',
  ],
  other: [
    'Check against any contest',
    'Conferir com qualquer concurso',
    'Revisar con cualquier concurso',
  ],
  delete: ['Delete', 'Excluir', 'Eliminar'],
  forever: [
    'The game is deleted for good.',
    'O jogo é excluído de vez.',
    'El juego se elimina para siempre.',
  ],
});

export const gameFields = graphql(`
  fragment GameRow on LotteryGame {
    id
    walletId
    lottery
    label
    numbers
    columns
    clovers
    month
    team
    mirror
    firstContest
    lastContest
    priceCents
  }
`);
const GAME = graphql(`
  query Game($id: ID!) {
    game(id: $id) {
      ...GameRow
    }
  }
`);
const CHECKS = graphql(`
  query GameChecks($id: ID!, $after: String) {
    list: gameChecks(gameId: $id, after: $after) {
      nodes {
        ...CheckRow
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);
const UPDATE = graphql(`
  mutation UpdateGame($id: ID!, $input: GameDetails!) {
    updateGame(id: $id, input: $input) {
      game {
        id
      }
    }
  }
`);
const DELETE = graphql(`
  mutation DeleteGame($id: ID!) {
    deleteGame(id: $id) {
      game {
        id
      }
    }
  }
`);

export function readGame(form: FormValues): GameDetails {
  return {
    ...readBet(form),
    label: form.optional('label'),
    firstContest: form.optionalNumber('firstContest'),
    lastContest: form.optionalNumber('lastContest'),
  };
}

export function GameFields({
  lottery,
  initial,
}: {
  lottery: Lottery;
  initial?: GameRowFragment;
}): ReactNode {
  return (
    <>
      <BetFields lottery={lottery} initial={initial} />
      <Field name="label" label={words('name')} initial={initial?.label} />
      <SimpleGrid cols={2}>
        <NumberField
          name="firstContest"
          label={lotteryWords('firstContest')}
          placeholder={t('next')}
          initial={initial?.firstContest}
        />
        <NumberField
          name="lastContest"
          label={lotteryWords('lastContest')}
          placeholder={t('open')}
          initial={initial?.lastContest}
        />
      </SimpleGrid>
    </>
  );
}

export function GamePage(): ReactNode {
  const id = useRouteId();
  const { game } = useData(GAME, { id });
  const lottery = useLotteries().find(({ slug }) => slug === game.lottery) as Lottery;
  const navigate = useNavigate();

  const update = (send: Send, form: FormValues): Promise<unknown> =>
    send(UPDATE, { id, input: { ...readGame(form), walletId: form.text('walletId') } });
  async function remove(send: Send): Promise<void> {
    await send(DELETE, { id });
    await navigate(`/app/wallets/${game.walletId}`, { replace: true });
  }

  const actions = useSession().may('STAFF') && (
    <>
      <Dialog danger label={t('delete')} warning={t('forever')} onSubmit={remove} />
      <Dialog label={words('edit')} onSubmit={update}>
        <GameFields lottery={lottery} initial={game} />
        <WalletChoice initial={game.walletId} />
      </Dialog>
    </>
  );
  return (
    <Page
      title={game.label ?? lottery.name}
      about={`${lottery.name} · ${reais(game.priceCents)}`}
      actions={actions}
    >
      <Balls of={game} />
      <Section title={t('checks')}>
        <PagedTable query={CHECKS} variables={{ id }} empty={t('none')} columns={CHECK_COLUMNS} />
      </Section>
      <CheckSection title={t('other')} read={() => ({ gameId: id })} />
    </Page>
  );
}
