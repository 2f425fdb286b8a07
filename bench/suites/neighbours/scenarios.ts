// A harmless load is equal in this sense: it has as many clients as the harmful one, of the same
// tenant or as unknown, with the same rule for when each acts again. Only their requests differ:
// a page of orders or a raffle's public page. A's sellers and B do the same under both.
import { SECOND } from '../../../src/kernel/clock.ts';
import { randomCode } from '../../../src/kernel/ids.ts';
import { SIGN_IN } from '../../support/requests.ts';
import { openRaffle, seedHolds, seedOrders, settle } from '../../support/seed-orders.ts';
import { unseenDocument } from '../../support/unseen-documents.ts';
import { salesTable } from '../bulk/raffle.ts';
import type { BusyTenant } from './busy-tenant.ts';
import { cancel, CHUNK_EVERY_MS, importFile, POLL_EVERY_MS, readSlowly } from './long-jobs.ts';
import type { Crowd, Reply } from './traffic.ts';
import { keepBusy } from './traffic.ts';

/** Crowds stop at the end of `window`; a long job is followed until the end of `patience`. */
export type Load = (time: Record<'window' | 'patience', AbortSignal>) => Promise<string | void>;
type Loads = Record<'harmless' | 'harmful', Load>;

export interface Scenario {
  title: string;
  /** A's clients that sell on its other raffle. */
  sellers: Crowd;
  timesSignIn?: boolean;
  prepare(tenant: BusyTenant, rows: number): Promise<Loads> | Loads;
}

const TEN_SELLERS: Crowd = { clients: 10, everyMs: 0 };
const ONE_SELLER: Crowd = { clients: 1, everyMs: 100 };
const JOB_OWNER: Crowd = { clients: 1, everyMs: POLL_EVERY_MS };
const READERS: Crowd = { clients: 20, everyMs: CHUNK_EVERY_MS };
const GUESSERS: Crowd = { clients: 200, everyMs: 2 * SECOND };
const FLOODERS: Crowd = { clients: 16, everyMs: 0 };

function readingOrders(tenant: BusyTenant, crowd: Crowd): Load {
  return ({ window }) => keepBusy(crowd, window, () => tenant.readOrders());
}

async function importing(tenant: BusyTenant, raffleId: string, rows: number): Promise<Loads> {
  const uploadId = await tenant.owner.upload(salesTable(rows).join('\n'));
  return {
    harmless: readingOrders(tenant, JOB_OWNER),
    harmful: ({ patience }) => importFile(tenant, { raffleId, uploadId }, patience),
  };
}

/** When the window ends, one of the readers goes on to the end of the file. */
function exporting(url: string, rows: number): Load {
  return async ({ window, patience }) => {
    const [whole] = await Promise.all([
      readSlowly(url, { slowUntil: window, signal: patience }),
      keepBusy({ ...READERS, clients: READERS.clients - 1 }, window, () =>
        readSlowly(url, { slowUntil: window, signal: window }),
      ),
    ]);
    if ('cause' in whole) return `The export failed: ${whole.cause}`;
    return `The export gave ${whole.lines - 1} of ${rows} rows.`;
  };
}

function strangers(tenant: BusyTenant, crowd: Crowd, act: () => Promise<Reply<unknown>>): Loads {
  return {
    harmless: ({ window }) =>
      keepBusy(crowd, window, () => tenant.traffic.readPublicPage(tenant.otherRaffleId)),
    async harmful({ window }) {
      const codes: string[] = [];
      await keepBusy(crowd, window, async () => codes.push((await act()).failure?.code ?? 'data'));
      const byCode = Map.groupBy(codes, (code) => code);
      const counts = Array.from(byCode, ([code, all]) => `${all.length} × ${code}`);
      return `The strangers got ${counts.join(', ')}.`;
    },
  };
}

export const SCENARIOS: Record<string, Scenario> = {
  import: {
    title: 'A imports sales',
    sellers: TEN_SELLERS,
    prepare: async (tenant, rows) => importing(tenant, await openRaffle(tenant.ctx), rows),
  },
  cancel: {
    title: 'A cancels a raffle of pending orders',
    sellers: TEN_SELLERS,
    async prepare(tenant, rows) {
      const raffleId = await seedHolds(tenant.ctx, { count: rows, from: 0, lapseEveryMs: null });
      await settle(tenant.ctx);
      return {
        harmless: readingOrders(tenant, JOB_OWNER),
        harmful: ({ patience }) => cancel(tenant, raffleId, patience),
      };
    },
  },
  lapsing: {
    title: 'A imports where holds are lapsing',
    sellers: ONE_SELLER,
    async prepare(tenant, rows) {
      const holds = { count: 1500, from: rows + 1, lapseEveryMs: 100 };
      return importing(tenant, await seedHolds(tenant.ctx, holds), rows);
    },
  },
  export: {
    title: 'Twenty slow readers of an export',
    sellers: ONE_SELLER,
    async prepare(tenant, rows) {
      const raffleId = await seedOrders(tenant.ctx, rows);
      await settle(tenant.ctx);
      const { url } = await tenant.owner.ask<{ url: string }>(
        `mutation { createExport(kind: ORDERS, raffleId: "${raffleId}") { url } }`,
      );
      return { harmless: readingOrders(tenant, READERS), harmful: exporting(url, rows) };
    },
  },
  'sign-in': {
    title: '200 failed sign-ins at once',
    sellers: ONE_SELLER,
    timesSignIn: true,
    prepare: (tenant) =>
      strangers(tenant, GUESSERS, () => {
        const input = { email: `${randomCode(8)}@example.com`, password: randomCode(16) };
        return tenant.traffic.asStranger(SIGN_IN, { input });
      }),
  },
  documents: {
    title: 'A flood of unseen documents',
    sellers: ONE_SELLER,
    prepare: (tenant) =>
      strangers(tenant, FLOODERS, () => tenant.traffic.asStranger(unseenDocument())),
  },
};
