import { Alert, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { lazy, useState } from 'react';
import { FormValues } from '../../common/form-values.ts';
import { count } from '../../common/format.ts';
import { messages } from '../../common/language.ts';
import { queries, queryOf } from '../../common/queries.ts';
import type { Send } from '../../common/sender.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { LotteryStatisticsQueryVariables } from '../../generated/dashboard/graphql.ts';
import { NumberField } from '../../ui/fields.tsx';
import { Form } from '../../ui/Form.tsx';
import { Page, Pending, Section } from '../../ui/Page.tsx';
import { Table } from '../../ui/Table.tsx';
import { useData } from '../../ui/use-data.ts';
import { Balls } from './Balls.tsx';
import { useLotteryChoice } from './use-lotteries.tsx';
import { lotteryWords, rounded } from './words.ts';

const SeriesChart = lazy(() => import('../../ui/SeriesChart.tsx'));

const t = messages({
  last: ['Only the latest', 'Só os últimos', 'Solo los últimos'],
  apply: ['Apply', 'Aplicar', 'Aplicar'],
  window: [
    '{draws, number} contests, from {first} to {last}',
    '{draws, number} concursos, do {first} ao {last}',
    '{draws, number} concursos, del {first} al {last}',
  ],
  frequency: ['Frequency', 'Frequência', 'Frecuencia'],
  delay: [
    'Drawings since each number came',
    'Sorteios desde a última saída',
    'Sorteos desde la última salida',
  ],
  parity: ['Even numbers in a draw', 'Pares por sorteio', 'Pares por sorteo'],
  sums: ['Sum of the numbers', 'Soma dos números', 'Suma de los números'],
  repeats: [
    'Repeats from the contest before',
    'Repetidos do concurso anterior',
    'Repetidos del concurso anterior',
  ],
  pairs: ['Pairs seen most', 'Duplas mais vistas', 'Parejas más vistas'],
  seen: ['Seen', 'Observado', 'Observado'],
  usual: [
    'A fair draw strays this far in {p, number, ::percent .#} of such windows, so the differences are ordinary chance.',
    'Um sorteio justo se afasta assim em {p, number, ::percent .#} das janelas como esta: as diferenças são acaso comum.',
    'Un sorteo justo se aleja así en el {p, number, ::percent .#} de las ventanas como esta: las diferencias son azar común.',
  ],
  unusual: [
    'A fair draw strays this far in under 1% of such windows. Among many windows some do, and it says nothing of the next draw.',
    'Um sorteio justo se afasta assim em menos de 1% das janelas como esta. Entre muitas janelas isso acontece, e nada diz do próximo sorteio.',
    'Un sorteo justo se aleja así en menos del 1% de las ventanas como esta. Entre muchas ventanas ocurre, y no dice nada del próximo sorteo.',
  ],
  short: [
    'Too few draws to test the differences against chance.',
    'Poucos sorteios para comparar as diferenças com o acaso.',
    'Muy pocos sorteos para comparar las diferencias con el azar.',
  ],
});

export const bucketFields = graphql(`
  fragment Bucket on ValueFrequency {
    from
    to
    count
    expected
  }
`);

const STATISTICS = graphql(`
  query LotteryStatistics($slug: String!, $from: Int, $to: Int, $last: Int) {
    lotteryStatistics(slug: $slug, from: $from, to: $to, last: $last) {
      draws
      firstContest
      lastContest
      frequency {
        number
        column
        count
        expected
        delay
      }
      pairs {
        numbers
        count
        expected
      }
      parity {
        ...Bucket
      }
      sums {
        ...Bucket
      }
      repeats {
        ...Bucket
      }
      chanceTest {
        pValue
        isUnusual
      }
    }
  }
`);

const SEEN = { name: 'count', label: t('seen'), color: 'indigo.5', type: 'bar' } as const;
const EXPECTED = {
  name: 'expected',
  label: lotteryWords('expected'),
  color: 'orange.8',
  type: 'line',
} as const;

export function StatisticsPage(): ReactNode {
  const [{ slug }, choice] = useLotteryChoice();
  return (
    <Page title={lotteryWords('statistics')} about={lotteryWords('independent')} actions={choice}>
      <Statistics key={slug} slug={slug} />
    </Page>
  );
}

function Statistics({ slug }: { slug: string }): ReactNode {
  const [window, setWindow] = useState<object | undefined>({});

  async function apply(_send: Send, form: FormValues): Promise<object> {
    const chosen = Object.fromEntries(
      ['from', 'to', 'last'].map((name) => [name, form.optionalNumber(name)]),
    );
    // Asked for here, so that a window that is refused shows on its field.
    await queries.fetchQuery(queryOf(STATISTICS, { slug, ...chosen }));
    return chosen;
  }

  return (
    <>
      <Form label={t('apply')} onSubmit={apply} onOutput={setWindow}>
        <SimpleGrid cols={3}>
          <NumberField name="from" label={lotteryWords('firstContest')} />
          <NumberField name="to" label={lotteryWords('lastContest')} />
          <NumberField name="last" label={t('last')} />
        </SimpleGrid>
      </Form>
      <Pending>{window && <Figures slug={slug} {...window} />}</Pending>
    </>
  );
}

function Figures(variables: LotteryStatisticsQueryVariables): ReactNode {
  const stats = useData(STATISTICS, variables).lotteryStatistics;
  const { draws, firstContest, lastContest, chanceTest, pairs } = stats;
  if (!firstContest || !lastContest) return <Alert>{lotteryWords('noResults')}</Alert>;

  const numbers = stats.frequency.map(({ number, column, ...figures }) => {
    return { ...figures, label: column ? `${column}:${number}` : number };
  });
  const verdict = chanceTest
    ? t(chanceTest.isUnusual ? 'unusual' : 'usual', { p: chanceTest.pValue })
    : t('short');
  return (
    <>
      <Section
        title={t('frequency')}
        about={t('window', { draws, first: firstContest, last: lastContest })}
      >
        <SeriesChart rows={numbers} by="label" series={[SEEN, EXPECTED]} format={rounded} />
        <Text size="sm">{verdict}</Text>
      </Section>
      <Section title={t('delay')}>
        <SeriesChart
          rows={numbers}
          by="label"
          series={[{ ...SEEN, name: 'delay' }]}
          format={count}
        />
      </Section>
      <SimpleGrid cols={{ md: 2 }}>
        {(['parity', 'sums', 'repeats'] as const).map((name) => (
          <Section key={name} title={t(name)}>
            <SeriesChart rows={stats[name]} by="from" series={[SEEN, EXPECTED]} format={rounded} />
          </Section>
        ))}
        {pairs.length > 0 && (
          <Section title={t('pairs')}>
            <Table
              rows={pairs.slice(0, 5)}
              columns={[
                [lotteryWords('numbers'), (pair) => <Balls of={pair} />],
                [t('seen'), (pair) => count(pair.count)],
                [lotteryWords('expected'), ({ expected }) => rounded(expected)],
              ]}
            />
          </Section>
        )}
      </SimpleGrid>
    </>
  );
}
