import { Group, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { count, longDay, reais } from '../../common/format.ts';
import { messages } from '../../common/language.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { LotteryOddsQueryVariables } from '../../generated/dashboard/graphql.ts';
import { Choice } from '../../ui/fields.tsx';
import { Page, Pending, Section } from '../../ui/Page.tsx';
import { PagedTable, Table } from '../../ui/Table.tsx';
import { useData } from '../../ui/use-data.ts';
import { Balls } from './Balls.tsx';
import { BetFields, readBet } from './bet-fields.tsx';
import { CheckSection } from './Checks.tsx';
import type { Lottery } from './use-lotteries.tsx';
import { useLotteryChoice } from './use-lotteries.tsx';
import { lotteryWords, rounded, tierName } from './words.ts';

const t = messages({
  draws: ['Official results', 'Resultados oficiais', 'Resultados oficiales'],
  odds: ['Odds', 'Chances', 'Probabilidades'],
  oneIn: ['One in', 'Uma em', 'Una en'],
  bet: [
    '{price}, or {bets, plural, one {# minimum bet} other {# minimum bets}}',
    '{price}, ou {bets, plural, one {# aposta mínima} other {# apostas mínimas}}',
    '{price}, o {bets, plural, one {# apuesta mínima} other {# apuestas mínimas}}',
  ],
  check: ['Check a bet', 'Conferir uma aposta', 'Revisar una apuesta'],
});

const DRAWS = graphql(`
  query LotteryDraws($slug: String!, $after: String) {
    list: lotteryDraws(slug: $slug, first: 10, after: $after) {
      nodes {
        number
        date
        numbers
        secondNumbers
        tickets
        clovers
        month
        team
        prizes {
          tier
          winners
          amountCents
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`);

const ODDS = graphql(`
  query LotteryOdds($slug: String!, $picks: Int, $clovers: Int) {
    lotteryProbabilities(slug: $slug, picks: $picks, clovers: $clovers) {
      priceCents
      minimumBets
      tiers {
        tier
        oneIn
      }
    }
  }
`);

export function ResultsPage(): ReactNode {
  const [lottery, choice] = useLotteryChoice(true);
  const { slug } = lottery;
  return (
    <Page title={lotteryWords('results')} actions={choice}>
      {lottery.kind !== 'tickets' && (
        <SimpleGrid key={slug} cols={{ md: 2 }}>
          <Odds lottery={lottery} />
          <CheckSection title={t('check')} read={(form) => ({ lottery: slug, ...readBet(form) })}>
            <BetFields lottery={lottery} />
          </CheckSection>
        </SimpleGrid>
      )}
      <Section title={t('draws')}>
        <PagedTable
          query={DRAWS}
          variables={{ slug }}
          empty={lotteryWords('noResults')}
          columns={[
            [lotteryWords('contest'), ({ number }) => number],
            [lotteryWords('date'), ({ date }) => longDay(date)],
            [lotteryWords('numbers'), (draw) => <Balls of={draw} />],
            [
              lotteryWords('prizes'),
              ({ prizes }) => (
                <Text component="div" size="xs">
                  {prizes.map(({ tier, winners, amountCents }) => (
                    <div key={tier}>
                      {tierName(tier, slug)}: {count(winners)} × {reais(amountCents)}
                    </div>
                  ))}
                </Text>
              ),
            ],
          ]}
        />
      </Section>
    </Page>
  );
}

function Odds({ lottery }: { lottery: Lottery }): ReactNode {
  const { slug, minPicks, maxPicks, extra } = lottery;
  const [shape, setShape] = useState<{ picks?: number; clovers?: number }>({});
  const choice = (name: 'picks' | 'clovers', fewest: number, most: number): ReactNode => (
    <Choice
      name={name}
      label={lotteryWords(name)}
      options={Array.from({ length: most - fewest + 1 }, (_, index) => String(fewest + index))}
      onChange={({ target }) => setShape({ ...shape, [name]: Number(target.value) })}
    />
  );
  return (
    <Section title={t('odds')}>
      <Group>
        {choice('picks', minPicks, maxPicks)}
        {extra === 'clovers' && choice('clovers', 2, 6)}
      </Group>
      <Pending>
        <OddsTable slug={slug} {...shape} />
      </Pending>
    </Section>
  );
}

function OddsTable(bet: LotteryOddsQueryVariables): ReactNode {
  const { priceCents, minimumBets, tiers } = useData(ODDS, bet).lotteryProbabilities;
  return (
    <>
      <Text size="sm">{t('bet', { price: reais(priceCents), bets: minimumBets })}</Text>
      <Table
        rows={tiers}
        columns={[
          [lotteryWords('tier'), ({ tier }) => tierName(tier)],
          [t('oneIn'), ({ oneIn }) => (oneIn ? rounded(oneIn) : '—')],
        ]}
      />
    </>
  );
}
