import { graphql } from '../../../generated/dashboard/gql.ts';
import type { RaffleQuery } from '../../../generated/dashboard/graphql.ts';
import { useData, useRouteId } from '../../../ui/use-data.ts';

const RAFFLE = graphql(`
  query Raffle($id: ID!) {
    raffle(id: $id) {
      id
      title
      description
      rulesText
      permitNumber
      status
      country
      timeZone
      currency
      priceCents
      firstNumber
      numberCount
      padding
      holdMinutes
      maxPerOrder
      maxPerBuyer
      minimumSoldPct
      paymentNote
      closesAt
      publishedAt
      prizes {
        title
        description
      }
      bundles {
        quantity
        priceCents
      }
      contest {
        name
        drawsAt
      }
      drawRule {
        method
        formula
        whenUnsold
        lotteryNumbers
      }
      counts {
        sold
        reserved
        available
      }
      frozenTickets {
        count
        sha256
      }
    }
  }
`);

export type Raffle = RaffleQuery['raffle'];

export function useRaffle(): Raffle {
  return useData(RAFFLE, { id: useRouteId() }).raffle;
}
