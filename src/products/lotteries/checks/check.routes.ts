import { graphql } from '../../../generated/gql.ts';
import { defineRoute } from '../../../kernel/rest/route.ts';
import { errors } from '../../../wording/errors.ts';
import { lotteryApi } from '../surface.ts';

export const checkFields = graphql(`
  fragment Check on LotteryCheck {
    gameId
    lottery
    contest
    date
    hits
    matched
    secondHits
    extraHits
    prizes {
      tier
      count
      amountCents
    }
    amountCents
  }
`);

export const checkRoutes = [
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/games/:id/checks',
    tag: 'Checks',
    summary: 'Check a game against each result that it plays, newest first',
    data: 'gameChecks',
    operation: graphql(`
      query ListGameChecks($id: ID!, $page: Int = 1, $pageSize: Int = 25) {
        gameChecks(gameId: $id, page: $page, first: $pageSize) {
          nodes {
            ...Check
          }
          totalCount
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'POST',
    path: '/checks',
    tag: 'Checks',
    summary: 'Check a saved game, or any bet, against one result',
    description: 'Give `gameId`, or `lottery` and a bet. Nothing is stored.',
    data: 'checkBet',
    errors: [errors.not_found],
    example: { lottery: 'mega-sena', numbers: [4, 5, 30, 33, 41, 52, 53, 54], contest: 1 },
    operation: graphql(`
      query CheckBet(
        $gameId: ID
        $lottery: String
        $numbers: [Int!]
        $columns: [[Int!]!]
        $clovers: [Int!]
        $month: Int
        $team: String
        $mirror: Boolean
        $contest: Int
      ) {
        checkBet(
          input: {
            gameId: $gameId
            lottery: $lottery
            numbers: $numbers
            columns: $columns
            clovers: $clovers
            month: $month
            team: $team
            mirror: $mirror
            contest: $contest
          }
        ) {
          ...Check
        }
      }
    `),
  }),
];
