import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Pool } from 'undici';
import { SECOND } from '../../src/kernel/clock.ts';
import type { Request } from '../support/load.ts';
import { requestsPerSecond, send } from '../support/load.ts';
import { reservation } from '../support/requests.ts';
import { openRaffle } from '../support/seed-orders.ts';
import type { Stage } from '../support/stage.ts';

const OVERLOAD = 5;
const SECONDS = 5;
const CONNECTIONS = 3000;
const MAX_MEMORY_MB = 450;

/** Offers one process five times the reservations that it can take, whatever it answers. */
export async function overload(stage: Stage): Promise<void> {
  const server = await stage.startKermes('api');
  const raffleId = await openRaffle(stage.ctx);
  let sent = 1_000_000;
  const request = (): Request => reservation(stage.apiKey, raffleId, ++sent, 1);
  const capacity = (): Promise<number> =>
    requestsPerSecond({
      url: server.url,
      connections: 32,
      seconds: 3,
      request,
      isRight: (status) => status === 201,
    });
  await capacity();
  const before = await capacity();

  const pool = new Pool(server.url, { connections: CONNECTIONS });
  const replies: Promise<number>[] = [];
  const started = performance.now();
  while (performance.now() - started < SECONDS * SECOND) {
    const due = (OVERLOAD * before * (performance.now() - started)) / SECOND;
    while (replies.length < due) replies.push(send(pool, request()).then(({ status }) => status));
    await sleep(10);
  }
  const byStatus = Map.groupBy(await Promise.all(replies), (status) => status);
  await pool.close();
  const after = await capacity();

  const [taken, shed] = [201, 503].map((status) => byStatus.get(status)?.length ?? 0);
  const memory = Math.round(server.peakMemory());
  console.log(
    `At ${OVERLOAD} times ${Math.round(before)} a second: ${taken} taken, ${shed} shed, a peak of ${memory} MB, then ${Math.round(after)} a second.`,
  );
  assert.equal(Number(taken) + Number(shed), replies.length, 'Every reply is a 201 or a 503.');
  assert.ok(memory < MAX_MEMORY_MB, 'Memory stays bounded.');
}
