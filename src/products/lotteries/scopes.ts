import type { ApiScope } from '../../kernel/rest/surface.ts';
import { manageWebhooks } from '../../platform/webhooks/endpoints/find-endpoints.ts';
import { lotteryApi } from './surface.ts';

function scope(name: string, description: string): ApiScope {
  return { surface: lotteryApi, name, description };
}

export const lotteriesRead = scope('lotteries:read', 'Read rules, prices and odds.');
export const drawsRead = scope('draws:read', 'Read official results.');
export const statsRead = scope('stats:read', 'Read statistics of past results.');
export const generatorWrite = scope('generator:write', "Generate games, within the plan's quota.");
export const walletsRead = scope('wallets:read', 'Read wallets and games, and ask for reports.');
export const walletsWrite = scope('wallets:write', 'Create, change and import wallets and games.');
export const checksRead = scope('checks:read', 'Check games against results.');
export const simulationsWrite = scope(
  'simulations:write',
  "Use the lab, and run simulations within the plan's quota.",
);

export const scopes = [
  lotteriesRead,
  drawsRead,
  statsRead,
  generatorWrite,
  walletsRead,
  walletsWrite,
  checksRead,
  simulationsWrite,
  scope(manageWebhooks.name, manageWebhooks.description),
];
