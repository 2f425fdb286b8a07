import { graphql } from '../../../generated/gql.ts';
import { defineRoute } from '../../../kernel/rest/route.ts';
import { platformErrors } from '../../../platform/problems/errors.ts';
import { errors } from '../../../wording/errors.ts';
import { lotteryApi } from '../surface.ts';

export const runFields = graphql(`
  fragment GeneratorRun on GeneratorRun {
    id
    lottery
    seed
    games {
      numbers
      columns
      clovers
      month
      team
      mirror
    }
    priceCents
    guarantee {
      numbers
      hits
      drawn
      verifiedOutcomes
    }
    createdAt
  }
`);

export const generatorRoutes = [
  defineRoute({
    surface: lotteryApi,
    method: 'POST',
    path: '/generator/runs',
    tag: 'Generator',
    summary: 'Generate games at random, under constraints',
    description: "Each game counts against the plan's quota.",
    data: 'generateGames.run',
    status: 201,
    errors: [platformErrors.quota_exceeded],
    example: { lottery: 'mega-sena', count: 5, fixed: [10], maxRun: 2, seed: 'kermes' },
    operation: graphql(`
      mutation GenerateGames(
        $lottery: String!
        $count: Int
        $seed: String
        $picks: Int
        $fixed: [Int!]
        $excluded: [Int!]
        $minEven: Int
        $maxEven: Int
        $minSum: Int
        $maxSum: Int
        $maxRun: Int
        $neverDrawn: Boolean
        $clovers: [Int!]
        $month: Int
        $team: String
        $mirror: Boolean
      ) {
        generateGames(
          input: {
            lottery: $lottery
            count: $count
            seed: $seed
            picks: $picks
            fixed: $fixed
            excluded: $excluded
            minEven: $minEven
            maxEven: $maxEven
            minSum: $minSum
            maxSum: $maxSum
            maxRun: $maxRun
            neverDrawn: $neverDrawn
            clovers: $clovers
            month: $month
            team: $team
            mirror: $mirror
          }
        ) {
          run {
            ...GeneratorRun
          }
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'POST',
    path: '/generator/wheels',
    tag: 'Generator',
    summary: 'Build a wheel with a verified guarantee',
    description: "Each game counts against the plan's quota.",
    data: 'buildWheel.run',
    status: 201,
    errors: [platformErrors.quota_exceeded],
    example: {
      lottery: 'mega-sena',
      numbers: [3, 8, 14, 21, 27, 33, 41, 46, 52, 59],
      hits: 4,
      drawn: 6,
    },
    operation: graphql(`
      mutation BuildWheel(
        $lottery: String!
        $numbers: [Int!]!
        $hits: Int!
        $drawn: Int
        $team: String
      ) {
        buildWheel(
          input: { lottery: $lottery, numbers: $numbers, hits: $hits, drawn: $drawn, team: $team }
        ) {
          run {
            ...GeneratorRun
          }
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/generator/runs/:id',
    tag: 'Generator',
    summary: 'Get a run or a wheel again',
    data: 'generatorRun',
    operation: graphql(`
      query GetGeneratorRun($id: ID!) {
        generatorRun(id: $id) {
          ...GeneratorRun
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'POST',
    path: '/generator/runs/:id/games',
    tag: 'Generator',
    summary: "Save a run's games to a wallet",
    data: 'saveGeneratedGames.games',
    status: 201,
    errors: [errors.conflict],
    operation: graphql(`
      mutation SaveGeneratedGames($id: ID!, $walletId: ID) {
        saveGeneratedGames(runId: $id, walletId: $walletId) {
          games {
            ...Game
          }
        }
      }
    `),
  }),
];
