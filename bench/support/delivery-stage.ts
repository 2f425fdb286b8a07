import assert from 'node:assert/strict';
import { present } from '../../src/kernel/collections.ts';
import type { Context } from '../../src/kernel/context.ts';
import { transaction } from '../../src/kernel/context.ts';
import { sql } from '../../src/kernel/database/sql.ts';
import { updateOwned } from '../../src/kernel/database/tenant-owned.ts';
import type { EventType } from '../../src/kernel/events/event-type.ts';
import { fact, recordEvents } from '../../src/platform/events/record-events.ts';
import { prepareNewEndpoint } from '../../src/platform/webhooks/endpoints/create-endpoint.ts';
import { WebhookEndpoint } from '../../src/platform/webhooks/endpoints/endpoint.entity.ts';
import { newWebhookSecret } from '../../src/platform/webhooks/endpoints/secrets.ts';
import type { Child } from './processes.ts';
import type { Report } from './receiver.ts';
import type { Stage } from './stage.ts';

export interface DeliveryStage {
  ctx: Context;
  receiverUrl: string;
  addEndpoints(count: number, path: string, ...types: EventType[]): Promise<void>;
  /** What the receiver got since the last report. Fails on a wrong signature. */
  report(): Promise<Report>;
  startKermes(): Promise<Child>;
  startGraphile(): Promise<Child>;
}

/** One secret for every endpoint, so that the receiver can check any of the senders. */
export const SECRET = newWebhookSecret();

export function monotonicMs(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}

export async function withReceiver(stage: Stage): Promise<DeliveryStage> {
  const { ctx } = stage;
  const env = { WEBHOOK_SECRET: SECRET };
  const receiver = await stage.start(['dist/bench/support/receiver.js'], env);
  return {
    ctx,
    receiverUrl: receiver.url,
    async addEndpoints(count, path, ...types) {
      for (let made = 0; made < count; made++) {
        const create = await prepareNewEndpoint(ctx, {
          product: present(types[0]).product,
          url: receiver.url + path,
          eventTypes: types.map(({ name }) => name),
        });
        const { endpoint } = await transaction(ctx, create);
        await updateOwned(ctx, WebhookEndpoint, [endpoint], {
          secret: ctx.keyring.seal(SECRET, endpoint.id),
        });
      }
    },
    async report() {
      const report = (await (await fetch(`${receiver.url}/report`)).json()) as Report;
      assert.equal(report.wronglySigned, 0);
      return report;
    },
    startKermes: () => stage.startKermes('worker'),
    startGraphile: () => stage.start(['bench/peers/graphile-worker.ts'], env),
  };
}

export async function recordMany(
  ctx: Context,
  type: EventType,
  count: number,
  atOnce: number,
): Promise<void> {
  for (let left = count; left > 0; left -= atOnce) {
    const facts = Array.from({ length: Math.min(left, atOnce) }, () => fact(type, type.example));
    await transaction(ctx, (tx) => recordEvents(tx, facts));
  }
}

/** A Graphile Worker job for each delivery that is due. */
export async function addGraphileJobs({ db }: Context): Promise<void> {
  await db.sql.query(sql`
    select count(*) from graphile_worker.add_jobs(array(
      select ('deliver', json_build_object('deliveryId', id), null, null, null, null, null, null)::graphile_worker.job_spec
      from webhook_deliveries where due_at is not null and status = 'pending' order by id))`);
}
