import type { ReactNode } from 'react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { FormValues } from '../../../common/form-values.ts';
import { count, dateTime } from '../../../common/format.ts';
import { messages } from '../../../common/language.ts';
import type { Send } from '../../../common/sender.ts';
import { graphql } from '../../../generated/dashboard/gql.ts';
import { useSession } from '../../../platform/session.ts';
import { Dialog } from '../../../ui/actions.tsx';
import { Field, NumberField } from '../../../ui/fields.tsx';
import { Page, PageLink } from '../../../ui/Page.tsx';
import { PagedTable } from '../../../ui/Table.tsx';
import { words } from '../../../ui/words.ts';
import { readRecipe, RecipeFields } from '../bet-fields.tsx';
import { useLotteryChoice, useLotteryName } from '../use-lotteries.tsx';
import { WalletChoice } from '../wallets/WalletsPage.tsx';
import { lotteryWords } from '../words.ts';

const t = messages({
  about: [
    'Try games on past or imagined draws, always beside random play.',
    'Teste jogos em sorteios passados ou imaginados, sempre ao lado de jogos aleatórios.',
    'Prueba juegos en sorteos pasados o imaginados, siempre junto a juegos al azar.',
  ],
  create: ['Create project', 'Criar projeto', 'Crear proyecto'],
  generated: ['None: generate the games', 'Nenhuma: gerar os jogos', 'Ninguna: generar los juegos'],
});

const PROJECTS = graphql(`
  query LabProjects($after: String) {
    list: labProjects(after: $after) {
      nodes {
        id
        name
        lottery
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
  mutation CreateLabProject($input: CreateLabProjectInput!) {
    createLabProject(input: $input) {
      project {
        id
      }
    }
  }
`);

export function LabPage(): ReactNode {
  const nameOf = useLotteryName();
  return (
    <Page
      title={lotteryWords('lab')}
      about={t('about')}
      actions={useSession().may('STAFF') && <CreateProject />}
    >
      <PagedTable
        query={PROJECTS}
        columns={[
          [words('name'), ({ id, name }) => <PageLink to={`/app/lab/${id}`}>{name}</PageLink>],
          [lotteryWords('lottery'), ({ lottery }) => nameOf(lottery)],
          [
            lotteryWords('games'),
            ({ gameCount }) => (gameCount ? count(gameCount) : lotteryWords('wallet')),
          ],
          [words('created'), ({ createdAt }) => dateTime(createdAt)],
        ]}
      />
    </Page>
  );
}

function CreateProject(): ReactNode {
  const navigate = useNavigate();
  async function create(send: Send, form: FormValues): Promise<void> {
    const walletId = form.optional('walletId');
    const games = walletId
      ? { walletId }
      : { gameCount: form.number('gameCount'), recipe: readRecipe(form) };
    const input = { name: form.text('name'), lottery: form.text('lottery'), ...games };
    await navigate(`/app/lab/${(await send(CREATE, { input })).createLabProject.project.id}`);
  }
  return (
    <Dialog primary label={t('create')} onSubmit={create}>
      <ProjectFields />
    </Dialog>
  );
}

function ProjectFields(): ReactNode {
  const [lottery, choice] = useLotteryChoice();
  const [walletId, setWalletId] = useState('');
  return (
    <>
      <Field name="name" label={words('name')} required />
      {choice}
      <WalletChoice blank={t('generated')} onChange={setWalletId} />
      {!walletId && (
        <>
          <NumberField name="gameCount" label={lotteryWords('games')} initial={100} required />
          <RecipeFields key={lottery.slug} lottery={lottery} />
        </>
      )}
    </>
  );
}
