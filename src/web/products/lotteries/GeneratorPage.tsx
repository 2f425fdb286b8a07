import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { FormValues } from '../../common/form-values.ts';
import { reais } from '../../common/format.ts';
import { messages } from '../../common/language.ts';
import type { Send } from '../../common/sender.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { RunFragment } from '../../generated/dashboard/graphql.ts';
import { Dialog } from '../../ui/actions.tsx';
import { Field, NumberField } from '../../ui/fields.tsx';
import { Form } from '../../ui/Form.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import { Balls } from './Balls.tsx';
import { ListField, readList, readRecipe, RecipeFields } from './bet-fields.tsx';
import type { Lottery } from './use-lotteries.tsx';
import { useLotteryChoice } from './use-lotteries.tsx';
import { WalletChoice } from './wallets/WalletsPage.tsx';
import { lotteryWords } from './words.ts';

const t = messages({
  random: ['Random games', 'Jogos aleatórios', 'Juegos al azar'],
  generate: ['Generate', 'Gerar', 'Generar'],
  wheel: ['Wheel', 'Fechamento', 'Rueda'],
  aboutWheel: [
    'Few games from your numbers, with a guarantee that is verified for every way they can be drawn.',
    'Poucos jogos com os seus números, com uma garantia verificada para todas as formas de sorteio.',
    'Pocos juegos con tus números, con una garantía verificada para todas las formas de sorteo.',
  ],
  hits: ['Hits guaranteed', 'Acertos garantidos', 'Aciertos garantizados'],
  drawn: [
    'When this many of them are drawn',
    'Quando saem estes tantos deles',
    'Cuando salen estos tantos',
  ],
  build: ['Build the wheel', 'Montar o fechamento', 'Armar la rueda'],
  made: [
    '{games, plural, one {# game} other {# games}} for {price}',
    '{games, plural, one {# jogo} other {# jogos}} por {price}',
    '{games, plural, one {# juego} other {# juegos}} por {price}',
  ],
  guarantee: [
    'Some game has {hits} hits whenever {drawn} of the numbers are drawn: all {verifiedOutcomes, number} ways were tried.',
    'Algum jogo faz {hits} acertos sempre que saem {drawn} dos números: as {verifiedOutcomes, number} formas foram testadas.',
    'Algún juego logra {hits} aciertos siempre que salen {drawn} de los números: se probaron las {verifiedOutcomes, number} formas.',
  ],
  save: ['Save to a wallet', 'Salvar em uma carteira', 'Guardar en una cartera'],
});

export const runFields = graphql(`
  fragment Run on GeneratorRun {
    id
    seed
    priceCents
    games {
      numbers
      columns
      clovers
      month
      team
      mirror
    }
    guarantee {
      hits
      drawn
      verifiedOutcomes
    }
  }
`);
const GENERATE = graphql(`
  mutation GenerateGames($input: GenerateGamesInput!) {
    generateGames(input: $input) {
      run {
        ...Run
      }
    }
  }
`);
const WHEEL = graphql(`
  mutation BuildWheel($input: BuildWheelInput!) {
    buildWheel(input: $input) {
      run {
        ...Run
      }
    }
  }
`);
const SAVE = graphql(`
  mutation SaveGeneratedGames($runId: ID!, $walletId: ID) {
    saveGeneratedGames(runId: $runId, walletId: $walletId) {
      games {
        walletId
      }
    }
  }
`);

export function GeneratorPage(): ReactNode {
  const [lottery, choice] = useLotteryChoice();
  return (
    <Page title={lotteryWords('generator')} about={lotteryWords('independent')} actions={choice}>
      <Generator key={lottery.slug} lottery={lottery} />
    </Page>
  );
}

function Generator({ lottery }: { lottery: Lottery }): ReactNode {
  const [run, setRun] = useState<RunFragment>();
  const { slug, kind, minPicks, drawn, extra } = lottery;

  async function generate(send: Send, form: FormValues): Promise<RunFragment> {
    const input = {
      lottery: slug,
      count: form.number('count'),
      seed: form.optional('seed'),
      ...readRecipe(form),
    };
    return (await send(GENERATE, { input })).generateGames.run;
  }

  async function build(send: Send, form: FormValues): Promise<RunFragment> {
    const guarantee = { hits: form.number('hits'), drawn: form.number('drawn') };
    const input = {
      lottery: slug,
      numbers: readList(form, 'numbers') ?? [],
      team: form.optional('team'),
      ...guarantee,
    };
    return (await send(WHEEL, { input })).buildWheel.run;
  }

  return (
    <>
      <SimpleGrid cols={{ md: 2 }}>
        <Section title={t('random')}>
          <Form label={t('generate')} onSubmit={generate} onOutput={setRun}>
            <SimpleGrid cols={2}>
              <NumberField name="count" label={lotteryWords('games')} initial={5} required />
              <Field name="seed" label={lotteryWords('seed')} />
            </SimpleGrid>
            <RecipeFields lottery={lottery} />
          </Form>
        </Section>
        {kind === 'numbers' && minPicks < 25 && (
          <Section title={t('wheel')} about={t('aboutWheel')}>
            <Form label={t('build')} onSubmit={build} onOutput={setRun}>
              <ListField name="numbers" label={lotteryWords('numbers')} required />
              <NumberField name="hits" label={t('hits')} initial={drawn - 2} required />
              <NumberField name="drawn" label={t('drawn')} initial={drawn} required />
              {extra === 'team' && <Field name="team" label={lotteryWords('team')} />}
            </Form>
          </Section>
        )}
      </SimpleGrid>
      {run && <Generated run={run} />}
    </>
  );
}

function Generated({
  run: { id, seed, games, priceCents, guarantee },
}: {
  run: RunFragment;
}): ReactNode {
  const navigate = useNavigate();
  async function save(send: Send, form: FormValues): Promise<void> {
    const { saveGeneratedGames } = await send(SAVE, {
      runId: id,
      walletId: form.optional('walletId'),
    });
    await navigate(`/app/wallets/${saveGeneratedGames.games[0]?.walletId}`);
  }
  return (
    <Section
      title={t('made', { games: games.length, price: reais(priceCents) })}
      about={guarantee ? t('guarantee', guarantee) : `${lotteryWords('seed')}: ${seed}`}
      actions={
        <Dialog primary label={t('save')} onSubmit={save}>
          <WalletChoice />
        </Dialog>
      }
    >
      <div>
        {games.map((game, place) => (
          <Balls key={place} of={game} />
        ))}
      </div>
    </Section>
  );
}
