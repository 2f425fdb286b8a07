import { graphql } from '../../../generated/gql.ts';
import { defineRoute } from '../../../kernel/rest/route.ts';
import { lotteryApi } from '../surface.ts';

export const importFields = graphql(`
  fragment GameImport on GameImport {
    id
    walletId
    lottery
    dryRun
    status
    gameCount
    written
    problems {
      row
      column
      message
    }
    createdAt
  }
`);

export const gameImportRoutes = [
  defineRoute({
    surface: lotteryApi,
    method: 'POST',
    path: '/uploads',
    tag: 'Imports',
    summary: 'Get a URL to PUT a spreadsheet to',
    data: 'createGamesUpload',
    status: 201,
    operation: graphql(`
      mutation CreateGamesUpload {
        createGamesUpload {
          id
          url
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'POST',
    path: '/wallets/:id/imports',
    tag: 'Imports',
    summary: 'Import games from an uploaded spreadsheet',
    description: 'All of the file or none of it. Ends in `import.completed`.',
    data: 'importGames.gameImport',
    status: 202,
    operation: graphql(`
      mutation ImportGames($id: ID!, $uploadId: ID!, $lottery: String!, $dryRun: Boolean = false) {
        importGames(
          input: { walletId: $id, uploadId: $uploadId, lottery: $lottery, dryRun: $dryRun }
        ) {
          gameImport {
            ...GameImport
          }
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/imports/:id',
    tag: 'Imports',
    summary: "Get an import's progress and problems",
    data: 'gameImport',
    operation: graphql(`
      query GetGameImport($id: ID!) {
        gameImport(id: $id) {
          ...GameImport
        }
      }
    `),
  }),
];
