import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Request } from '../support/load.ts';
import { bearer, CONFIRM, get, graphql, reservation } from '../support/requests.ts';
import type { Answer } from './site.ts';
import { Site } from './site.ts';

export const KEY_LIMIT = 20;
export const NUMBERS_EACH = 2;
const MAX_TRIES = 600;

/** What the clients were told. */
export interface Journal {
  orders: { id: string; serial: number; numbers: number[]; isPaid: boolean }[];
  /** The admitted requests of the limited key, each within one era of PostgreSQL. */
  admitted: { era: number; sentAt: number; answeredAt: number }[];
  retries: number;
}

/** Repeats the request while nothing comes back or the service is away, as the manual says to. */
async function insist(
  site: Site,
  journal: Journal,
  request: Request,
): Promise<Answer & { code?: string; tries: number }> {
  for (let tries = 1; tries <= MAX_TRIES; tries++) {
    const answer = await site.send(request);
    const code = answer?.body.error?.code ?? answer?.body.errors?.[0]?.extensions.code;
    if (answer && code !== 'service_unavailable') return { ...answer, code, tries };
    journal.retries++;
    await sleep(100);
  }
  throw new Error('Kermes did not recover within a minute.');
}

/** Reserves, and pays every second order. */
export async function buy(
  site: Site,
  journal: Journal,
  session: Record<string, string>,
  raffleId: string,
  serial: number,
): Promise<void> {
  const reserved = await insist(
    site,
    journal,
    reservation(site.stage.apiKey, raffleId, serial, NUMBERS_EACH),
  );
  assert.equal(reserved.code, undefined);
  const { id, numbers } = reserved.body.data as { id: string; numbers: number[] };
  const isPaid = serial % 2 === 0;
  if (isPaid) {
    const { code, tries } = await insist(site, journal, graphql(CONFIRM, { id }, session));
    const wasPaidByLostTry = code === 'invalid_state' && tries > 1;
    assert.ok(code === undefined || wasPaidByLostTry, `Paying gave ${code}.`);
  }
  journal.orders.push({ id, serial, numbers, isPaid });
}

/** Keeps a key with a low limit busy on both API processes. */
export async function pressLimit(
  site: Site,
  journal: Journal,
  key: string,
  signal: AbortSignal,
): Promise<void> {
  const tryOnce = async (): Promise<void> => {
    const [era, sentAt] = [site.databaseEra, Date.now()];
    const answer = await site.send(get('/v1/me', bearer(key)));
    const stayedUp = era === site.databaseEra && era % 2 === 0;
    if (answer?.status === 200 && stayedUp)
      journal.admitted.push({ era, sentAt, answeredAt: Date.now() });
  };
  while (!signal.aborted) await Promise.all([tryOnce(), tryOnce(), tryOnce(), sleep(200)]);
}
