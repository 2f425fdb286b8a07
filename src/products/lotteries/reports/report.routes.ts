import { graphql } from '../../../generated/gql.ts';
import { defineRoute } from '../../../kernel/rest/route.ts';
import { lotteryApi } from '../surface.ts';

export const reportFields = graphql(`
  fragment WalletReport on WalletReport {
    id
    walletId
    status
    error
    downloadUrl
    createdAt
  }
`);

export const reportRoutes = [
  defineRoute({
    surface: lotteryApi,
    method: 'POST',
    path: '/wallets/:id/reports',
    tag: 'Reports',
    summary: "Ask for a wallet's report",
    description: 'Ends in `report.ready`.',
    data: 'createWalletReport.report',
    status: 202,
    operation: graphql(`
      mutation CreateWalletReport($id: ID!) {
        createWalletReport(walletId: $id) {
          report {
            ...WalletReport
          }
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/reports/:id',
    tag: 'Reports',
    summary: 'Get a report and its link',
    data: 'walletReport',
    operation: graphql(`
      query GetWalletReport($id: ID!) {
        walletReport(id: $id) {
          ...WalletReport
        }
      }
    `),
  }),
];
