import type { ReactNode } from 'react';
import { useState } from 'react';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { LotteriesQuery } from '../../generated/dashboard/graphql.ts';
import { Choice } from '../../ui/fields.tsx';
import { useData } from '../../ui/use-data.ts';
import { lotteryWords } from './words.ts';

const LOTTERIES = graphql(`
  query Lotteries {
    lotteries {
      nodes {
        slug
        name
        kind
        lowest
        highest
        drawn
        minPicks
        maxPicks
        extra
        hasMirror
        priceCents
      }
    }
  }
`);

export type Lottery = LotteriesQuery['lotteries']['nodes'][number];

export function useLotteries(): Lottery[] {
  return useData(LOTTERIES, {}).lotteries.nodes;
}

export function useLotteryName(): (slug: string) => string {
  const all = useLotteries();
  return (slug) => all.find((lottery) => lottery.slug === slug)?.name ?? slug;
}

/** A lottery, and the input named `lottery` that chooses it. */
export function useLotteryChoice(withFederal = false): [Lottery, ReactNode] {
  const offered = useLotteries().filter(({ kind }) => withFederal || kind !== 'tickets');
  const [slug, setSlug] = useState(sessionStorage.getItem('lottery'));
  const lottery = offered.find((each) => each.slug === slug) ?? (offered[0] as Lottery);

  function choose(chosen: string): void {
    sessionStorage.setItem('lottery', chosen);
    setSlug(chosen);
  }

  return [
    lottery,
    <Choice
      key="lottery"
      name="lottery"
      label={lotteryWords('lottery')}
      options={offered.map((each) => each.slug)}
      labelOf={useLotteryName()}
      value={lottery.slug}
      onChange={({ target }) => choose(target.value)}
    />,
  ];
}
