import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { FormValues } from '../../../common/form-values.ts';
import { count, dateTime, reais } from '../../../common/format.ts';
import { messages } from '../../../common/language.ts';
import type { Send } from '../../../common/sender.ts';
import { graphql } from '../../../generated/dashboard/gql.ts';
import { useSession } from '../../../platform/session.ts';
import { Dialog } from '../../../ui/actions.tsx';
import { Choice, Field } from '../../../ui/fields.tsx';
import { Page, PageLink, Section } from '../../../ui/Page.tsx';
import { PagedTable, Table } from '../../../ui/Table.tsx';
import { useData } from '../../../ui/use-data.ts';
import { words } from '../../../ui/words.ts';
import { useLotteryName } from '../use-lotteries.tsx';
import { lotteryWords } from '../words.ts';

const t = messages({
  about: [
    'Games that are checked against each new result. Kermes places no bets.',
    'Jogos conferidos a cada novo resultado. O Kermes não faz apostas.',
    'Juegos que se revisan con cada resultado nuevo. Kermes no hace apuestas.',
  ],
  create: ['Create wallet', 'Criar carteira', 'Crear cartera'],
  latest: ['Latest lottery checks', 'Últimas conferências', 'Últimas revisiones'],
  winning: ['With a prize', 'Premiados', 'Con premio'],
});

const WALLETS = graphql(`
  query Wallets($after: String) {
    list: wallets(first: 100, after: $after) {
      nodes {
        id
        name
        gameCount
        createdAt
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);
const CREATE = graphql(`
  mutation CreateWallet($name: String!) {
    createWallet(name: $name) {
      wallet {
        id
      }
    }
  }
`);
const LATEST_CHECKS = graphql(`
  query LatestChecks {
    lotteryAnnouncements(first: 5) {
      nodes {
        id
        lottery
        number
        checked
        winning
        amountCents
      }
    }
  }
`);

export function WalletsPage(): ReactNode {
  const navigate = useNavigate();
  async function create(send: Send, form: FormValues): Promise<void> {
    const { createWallet } = await send(CREATE, { name: form.text('name') });
    await navigate(`/app/wallets/${createWallet.wallet.id}`);
  }
  const add = useSession().may('STAFF') && (
    <Dialog primary label={t('create')} onSubmit={create}>
      <Field name="name" label={words('name')} required />
    </Dialog>
  );
  return (
    <Page title={lotteryWords('wallets')} about={t('about')} actions={add}>
      <PagedTable
        query={WALLETS}
        columns={[
          [words('name'), ({ id, name }) => <PageLink to={`/app/wallets/${id}`}>{name}</PageLink>],
          [lotteryWords('games'), ({ gameCount }) => count(gameCount)],
          [words('created'), ({ createdAt }) => dateTime(createdAt)],
        ]}
      />
      <LatestChecks />
    </Page>
  );
}

export function WalletChoice(props: {
  initial?: string;
  blank?: string;
  onChange?: (id: string) => void;
}): ReactNode {
  const { nodes } = useData(WALLETS, {}).list;
  if (nodes.length === 0) return null;
  return (
    <Choice
      {...props}
      name="walletId"
      label={lotteryWords('wallet')}
      options={nodes.map(({ id }) => id)}
      labelOf={(id) => nodes.find((wallet) => wallet.id === id)?.name ?? id}
      onChange={({ target }) => props.onChange?.(target.value)}
    />
  );
}

export function LatestChecks(): ReactNode {
  const { nodes } = useData(LATEST_CHECKS, {}).lotteryAnnouncements;
  const nameOf = useLotteryName();
  if (nodes.length === 0) return null;
  return (
    <Section title={t('latest')}>
      <Table
        rows={nodes}
        columns={[
          [lotteryWords('contest'), ({ lottery, number }) => `${nameOf(lottery)} ${number}`],
          [lotteryWords('games'), ({ checked }) => count(checked)],
          [t('winning'), ({ winning }) => count(winning)],
          [lotteryWords('prizes'), ({ amountCents }) => reais(amountCents)],
        ]}
      />
    </Section>
  );
}
