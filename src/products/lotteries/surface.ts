import { byPageNumber } from '../../kernel/rest/paging.ts';
import type { Surface } from '../../kernel/rest/surface.ts';
import { LOTTERIES } from './product.ts';

export const lotteryApi: Surface = {
  name: 'lottery',
  basePath: '/api/v1',
  docsPath: '/api/docs',
  info: {
    title: 'Kermes lottery API',
    version: '1.1.0',
    description: [
      "Caixa's lotteries: official results, exact odds, games, checks and simulations.",
      'Every draw is independent of the earlier ones, and nothing here makes a number likelier.',
      'Money is whole cents of BRL. Version 1 only grows: ignore what you do not know.',
    ].join(' '),
  },
  keyFormat: { marker: 'nmr_', prefixLength: 10 },
  defaultRequestsPerMinute: 120,
  newKeyRequestsPerMinute: 120,
  rateLimitHeaders: {
    limit: 'X-RateLimit-Limit',
    remaining: 'X-RateLimit-Remaining',
    reset: 'X-RateLimit-Reset',
  },
  optInFor: LOTTERIES,
  paging: byPageNumber,
  spell: (name) => name,
};
