import { fromNow, MINUTE, now } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { defineJob, EVERY_SECOND } from '../../../kernel/jobs/job.ts';
import { checkDestination } from '../destinations/check-destination.ts';
import { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import { post } from './post.ts';
import { signedHeaders } from './sign.ts';

interface Claimed {
  deliveryId: string;
  attemptCount: number;
  eventId: string;
  eventType: string;
  body: string;
}

/** Sends what is due for an endpoint. Written in the transaction that queued the deliveries. */
export const deliverWebhooks = defineJob<{ endpointId: string }>({
  name: 'deliver-webhooks',
  concurrency: 8,
  async run(ctx, batch) {
    const ids = batch.map(({ endpointId }) => endpointId);
    for (const endpoint of await ctx.db.select(WebhookEndpoint, sql`where id = any(${ids})`)) {
      for (let due = await claim(ctx, endpoint); due.length > 0; due = await claim(ctx, endpoint)) {
        await Promise.all(due.map((delivery) => attempt(ctx, endpoint, delivery)));
      }
    }
  },
});

/** Wakes the endpoints whose retries, or whose dead workers' claims, have come due. */
export const wakeDueEndpoints = defineJob({
  name: 'wake-due-endpoints',
  schedule: EVERY_SECOND,
  async run(ctx) {
    const due = await ctx.db.query<{ endpointId: string }>(sql`
      select id as "endpointId" from webhook_endpoints e where exists (
        select from webhook_deliveries where endpoint_id = e.id and due_at <= ${now(ctx.clock)})`);
    await ctx.jobs.enqueue(ctx.db, deliverWebhooks, due);
  },
});

function claim(ctx: Context, endpoint: WebhookEndpoint): Promise<Claimed[]> {
  return ctx.db.query(sql`
    update webhook_deliveries d set status = 'delivering', due_at = ${fromNow(ctx.clock, MINUTE)}
    from events e
    where e.id = d.event_id and d.id = any(array(
      select id from webhook_deliveries where endpoint_id = ${endpoint.id} and due_at <= ${now(ctx.clock)}
      order by due_at limit 32 for no key update skip locked))
    returning d.id as "deliveryId", d.attempt_count as "attemptCount",
              e.id as "eventId", e.type as "eventType", e.body`);
}

async function attempt(ctx: Context, endpoint: WebhookEndpoint, delivery: Claimed): Promise<void> {
  const { dialect } = ctx.catalog.product(endpoint.product);
  const destination = await checkDestination(ctx, endpoint.url);
  const body = Buffer.from(delivery.body);
  const secrets = [ctx.keyring.unseal(endpoint.secret, endpoint.id)];
  const headers = signedHeaders(dialect, secrets, { ...delivery, body, sentAtMs: ctx.clock.now() });
  const reply =
    typeof destination === 'string' ? 0 : await post(destination, headers, body).catch(() => 0);

  const succeeded = reply >= 200 && reply < 300;
  const delay = succeeded ? undefined : dialect.retryDelaysMs[delivery.attemptCount];
  const failure = delay === undefined ? 'abandoned' : 'failed';
  await ctx.db.query(sql`
    update webhook_deliveries
    set status = ${succeeded ? 'succeeded' : failure}, attempt_count = attempt_count + 1,
        due_at = ${delay === undefined ? null : fromNow(ctx.clock, delay)}
    where id = ${delivery.deliveryId} and attempt_count = ${delivery.attemptCount}`);
}
