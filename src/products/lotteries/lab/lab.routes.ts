import { graphql } from '../../../generated/gql.ts';
import { defineRoute } from '../../../kernel/rest/route.ts';
import { platformErrors } from '../../../platform/problems/errors.ts';
import { errors } from '../../../wording/errors.ts';
import { lotteryApi } from '../surface.ts';

export const projectFields = graphql(`
  fragment LabProject on LabProject {
    id
    name
    lottery
    walletId
    gameCount
    recipe {
      picks
      fixed
      excluded
      minEven
      maxEven
      minSum
      maxSum
      maxRun
      neverDrawn
      clovers
      month
      team
      mirror
    }
    seed
    createdAt
  }
`);

export const outcomeFields = graphql(`
  fragment PlayOutcome on PlayOutcome {
    prizeCents
    netCents
    returnRate
    unpricedPrizes
  }
`);

export const simulationFields = graphql(`
  fragment Simulation on Simulation {
    id
    projectId
    kind
    fromContest
    toContest
    draws
    seed
    status
    progress
    error
    result {
      games
      draws
      costCents
      drawsAtAssumedPrice
      played {
        ...PlayOutcome
      }
      random {
        ...PlayOutcome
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
      notice
    }
    createdAt
  }
`);

export const labRoutes = [
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/lab/projects',
    tag: 'Lab',
    summary: 'List projects, newest first',
    data: 'labProjects',
    operation: graphql(`
      query ListLabProjects($page: Int = 1, $pageSize: Int = 25) {
        labProjects(page: $page, first: $pageSize) {
          nodes {
            ...LabProject
          }
          totalCount
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'POST',
    path: '/lab/projects',
    tag: 'Lab',
    summary: 'Create a project',
    data: 'createLabProject.project',
    status: 201,
    errors: [errors.not_found],
    example: { name: 'No runs', lottery: 'mega-sena', gameCount: 500, recipe: { maxRun: 1 } },
    operation: graphql(`
      mutation CreateLabProject(
        $name: String!
        $lottery: String!
        $walletId: ID
        $gameCount: Int
        $recipe: GameRecipeInput
        $seed: String
      ) {
        createLabProject(
          input: {
            name: $name
            lottery: $lottery
            walletId: $walletId
            gameCount: $gameCount
            recipe: $recipe
            seed: $seed
          }
        ) {
          project {
            ...LabProject
          }
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/lab/projects/:id',
    tag: 'Lab',
    summary: 'Get a project',
    data: 'labProject',
    operation: graphql(`
      query GetLabProject($id: ID!) {
        labProject(id: $id) {
          ...LabProject
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/lab/projects/:id/simulations',
    tag: 'Lab',
    summary: "List a project's simulations, newest first",
    data: 'simulations',
    operation: graphql(`
      query ListSimulations($id: ID!, $page: Int = 1, $pageSize: Int = 25) {
        simulations(projectId: $id, page: $page, first: $pageSize) {
          nodes {
            ...Simulation
          }
          totalCount
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'POST',
    path: '/lab/projects/:id/simulations',
    tag: 'Lab',
    summary: 'Start a back-test or a Monte Carlo simulation',
    description: "It counts against the plan's quota, and ends in `simulation.completed`.",
    data: 'startSimulation.simulation',
    status: 202,
    errors: [platformErrors.quota_exceeded, errors.invalid_state],
    example: { kind: 'monte_carlo', draws: 1000 },
    operation: graphql(`
      mutation StartSimulation(
        $id: ID!
        $kind: SimulationKind
        $fromContest: Int
        $toContest: Int
        $draws: Int
        $seed: String
      ) {
        startSimulation(
          input: {
            projectId: $id
            kind: $kind
            fromContest: $fromContest
            toContest: $toContest
            draws: $draws
            seed: $seed
          }
        ) {
          simulation {
            ...Simulation
          }
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/lab/simulations/:id',
    tag: 'Lab',
    summary: "Get a simulation's progress and result",
    data: 'simulation',
    operation: graphql(`
      query GetSimulation($id: ID!) {
        simulation(id: $id) {
          ...Simulation
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'POST',
    path: '/lab/simulations/:id/cancel',
    tag: 'Lab',
    summary: 'Cancel a simulation',
    data: 'cancelSimulation.simulation',
    errors: [errors.invalid_state],
    operation: graphql(`
      mutation CancelSimulation($id: ID!) {
        cancelSimulation(id: $id) {
          simulation {
            ...Simulation
          }
        }
      }
    `),
  }),
];
