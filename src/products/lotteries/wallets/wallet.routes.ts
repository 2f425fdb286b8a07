import { graphql } from '../../../generated/gql.ts';
import { defineRoute } from '../../../kernel/rest/route.ts';
import { lotteryApi } from '../surface.ts';

export const walletFields = graphql(`
  fragment Wallet on Wallet {
    id
    name
    gameCount
    createdAt
  }
`);

export const walletRoutes = [
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/wallets',
    tag: 'Wallets',
    summary: 'List wallets, newest first',
    data: 'wallets',
    operation: graphql(`
      query ListWallets($page: Int = 1, $pageSize: Int = 25) {
        wallets(page: $page, first: $pageSize) {
          nodes {
            ...Wallet
          }
          totalCount
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'POST',
    path: '/wallets',
    tag: 'Wallets',
    summary: 'Create a wallet',
    data: 'createWallet.wallet',
    status: 201,
    example: { name: 'Bol\u00e3o' },
    operation: graphql(`
      mutation CreateWallet($name: String!) {
        createWallet(name: $name) {
          wallet {
            ...Wallet
          }
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/wallets/:id',
    tag: 'Wallets',
    summary: 'Get a wallet',
    data: 'wallet',
    operation: graphql(`
      query GetWallet($id: ID!) {
        wallet(id: $id) {
          ...Wallet
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'PATCH',
    path: '/wallets/:id',
    tag: 'Wallets',
    summary: 'Rename a wallet',
    data: 'renameWallet.wallet',
    example: { name: 'Bol\u00e3o da firma' },
    operation: graphql(`
      mutation RenameWallet($id: ID!, $name: String!) {
        renameWallet(id: $id, name: $name) {
          wallet {
            ...Wallet
          }
        }
      }
    `),
  }),
];
