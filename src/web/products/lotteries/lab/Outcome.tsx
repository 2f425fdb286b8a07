import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { lazy } from 'react';
import { count, reais } from '../../../common/format.ts';
import { messages } from '../../../common/language.ts';
import { graphql } from '../../../generated/dashboard/gql.ts';
import type { OutcomeFragment } from '../../../generated/dashboard/graphql.ts';
import { Facts } from '../../../ui/Page.tsx';
import { Table } from '../../../ui/Table.tsx';
import { lotteryWords, rounded, tierName } from '../words.ts';

const SeriesChart = lazy(() => import('../../../ui/SeriesChart.tsx'));

const t = messages({
  cost: ['Cost', 'Custo', 'Costo'],
  played: ['These games', 'Estes jogos', 'Estos juegos'],
  random: ['Random games', 'Jogos aleatórios', 'Juegos al azar'],
  back: [
    '{won} back ({rate, number, percent})',
    '{won} de volta ({rate, number, percent})',
    '{won} de vuelta ({rate, number, percent})',
  ],
  assumed: [
    '{draws, number} contests are older than the first known price, and are costed at it. Prizes are as they were paid then.',
    '{draws, number} concursos são anteriores ao primeiro preço conhecido e usam esse preço. Os prêmios são os da época.',
    '{draws, number} concursos son anteriores al primer precio conocido y usan ese precio. Los premios son los de entonces.',
  ],
  unpriced: [
    'Prizes whose amount is not known are left out of the sums: {played, number} of these games, and {random, number} of the random ones.',
    'Prêmios de valor desconhecido ficam fora das somas: {played, number} destes jogos e {random, number} dos aleatórios.',
    'Los premios de importe desconocido quedan fuera de las sumas: {played, number} de estos juegos y {random, number} de los al azar.',
  ],
});

export const outcomeFields = graphql(`
  fragment Outcome on SimulationResult {
    games
    costCents
    drawsAtAssumedPrice
    played {
      prizeCents
      returnRate
      unpricedPrizes
    }
    random {
      prizeCents
      returnRate
      unpricedPrizes
    }
    tiers {
      tier
      won
      wonAtRandom
      expected
    }
    balance {
      at
      netCents
      randomNetCents
    }
  }
`);

export function Outcome({ result }: { result: OutcomeFragment }): ReactNode {
  const { games, costCents, drawsAtAssumedPrice, played, random, tiers, balance } = result;
  const back = ({ prizeCents, returnRate }: typeof played): string =>
    t('back', { won: reais(prizeCents), rate: returnRate });
  const unpriced = { played: played.unpricedPrizes, random: random.unpricedPrizes };
  return (
    <>
      <Facts
        facts={[
          [lotteryWords('games'), count(games)],
          [t('cost'), reais(costCents)],
          [t('played'), back(played)],
          [t('random'), back(random)],
        ]}
      />
      <SeriesChart
        rows={balance}
        by="at"
        format={reais}
        series={[
          { name: 'netCents', label: t('played'), color: 'indigo.6', type: 'line' },
          { name: 'randomNetCents', label: t('random'), color: 'orange.8', type: 'line' },
        ]}
      />
      <Table
        rows={tiers}
        columns={[
          [lotteryWords('tier'), ({ tier }) => tierName(tier)],
          [t('played'), ({ won }) => count(won)],
          [t('random'), ({ wonAtRandom }) => count(wonAtRandom)],
          [lotteryWords('expected'), ({ expected }) => rounded(expected)],
        ]}
      />
      {drawsAtAssumedPrice > 0 && (
        <Text size="xs">{t('assumed', { draws: drawsAtAssumedPrice })}</Text>
      )}
      {unpriced.played + unpriced.random > 0 && <Text size="xs">{t('unpriced', unpriced)}</Text>}
    </>
  );
}
