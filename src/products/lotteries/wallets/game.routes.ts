import { graphql } from '../../../generated/gql.ts';
import { defineRoute } from '../../../kernel/rest/route.ts';
import { errors } from '../../../wording/errors.ts';
import { lotteryApi } from '../surface.ts';

export const gameFields = graphql(`
  fragment Game on LotteryGame {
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
    createdAt
  }
`);

export const gameRoutes = [
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/games',
    tag: 'Games',
    summary: 'List games, newest first',
    data: 'games',
    errors: [errors.not_found],
    operation: graphql(`
      query ListGames($walletId: ID, $lottery: String, $page: Int = 1, $pageSize: Int = 25) {
        games(filter: { walletId: $walletId, lottery: $lottery }, page: $page, first: $pageSize) {
          nodes {
            ...Game
          }
          totalCount
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'POST',
    path: '/games',
    tag: 'Games',
    summary: 'Create a game',
    data: 'createGame.game',
    status: 201,
    errors: [errors.not_found, errors.conflict],
    example: { lottery: 'mega-sena', numbers: [4, 5, 30, 33, 41, 52] },
    operation: graphql(`
      mutation CreateGame(
        $lottery: String!
        $walletId: ID
        $label: String
        $numbers: [Int!]
        $columns: [[Int!]!]
        $clovers: [Int!]
        $month: Int
        $team: String
        $mirror: Boolean
        $firstContest: Int
        $lastContest: Int
      ) {
        createGame(
          input: {
            lottery: $lottery
            walletId: $walletId
            label: $label
            numbers: $numbers
            columns: $columns
            clovers: $clovers
            month: $month
            team: $team
            mirror: $mirror
            firstContest: $firstContest
            lastContest: $lastContest
          }
        ) {
          game {
            ...Game
          }
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/games/:id',
    tag: 'Games',
    summary: 'Get a game',
    data: 'game',
    operation: graphql(`
      query GetGame($id: ID!) {
        game(id: $id) {
          ...Game
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'PATCH',
    path: '/games/:id',
    tag: 'Games',
    summary: 'Change a game',
    description: 'A field that is left out keeps its value.',
    data: 'updateGame.game',
    errors: [errors.conflict],
    example: { label: 'Birthdays' },
    operation: graphql(`
      mutation UpdateGame(
        $id: ID!
        $walletId: ID
        $label: String
        $numbers: [Int!]
        $columns: [[Int!]!]
        $clovers: [Int!]
        $month: Int
        $team: String
        $mirror: Boolean
        $firstContest: Int
        $lastContest: Int
      ) {
        updateGame(
          id: $id
          input: {
            walletId: $walletId
            label: $label
            numbers: $numbers
            columns: $columns
            clovers: $clovers
            month: $month
            team: $team
            mirror: $mirror
            firstContest: $firstContest
            lastContest: $lastContest
          }
        ) {
          game {
            ...Game
          }
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'DELETE',
    path: '/games/:id',
    tag: 'Games',
    summary: 'Delete a game',
    data: 'deleteGame.game',
    operation: graphql(`
      mutation DeleteGame($id: ID!) {
        deleteGame(id: $id) {
          game {
            ...Game
          }
        }
      }
    `),
  }),
];
