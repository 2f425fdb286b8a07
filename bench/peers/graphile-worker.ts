// Graphile Worker doing Kermes's job on Kermes's tables: a job for each delivery that marks it,
// applies the URL rules, signs, posts and writes the attempt. It borrows Kermes's rules and
// signing, and has the local queue and batched completion on.
import { Logger, run } from 'graphile-worker';
import pg from 'pg';
import { Agent } from 'undici';
import { readConfig } from '../../dist/src/kernel/config.js';
import { checkDestination } from '../../dist/src/platform/webhooks/destinations/check-destination.js';
import { redacted, signedHeaders } from '../../dist/src/platform/webhooks/engine/sign.js';
import { rafflehub } from '../../dist/src/products/raffles/dialect.js';

const CONCURRENCY = 32;
const config = readConfig(process.env);
const secrets = [String(process.env.WEBHOOK_SECRET)];
const pgPool = new pg.Pool({ connectionString: config.databaseUrl, max: CONCURRENCY });
pgPool.on('error', console.error).on('connect', (client) => client.on('error', console.error));
const agent = new Agent();

const MARK = `
  update webhook_deliveries d set status = 'delivering', claims = claims + 1 where id = $1
  returning event_id as "eventId", event_type as "eventType",
    (select body from events where id = d.event_id) as body,
    (select url from webhook_endpoints where id = d.endpoint_id) as url`;

const RECORD = `
  with settled as (
    update webhook_deliveries set status = 'succeeded', due_at = null, attempt_count = 1
    where id = $1 returning id, tenant_id, claims
  )
  insert into webhook_attempts (delivery_id, tenant_id, claim, cycle, number, started_at,
                                duration_ms, url, header_lines, response_status, response_excerpt)
  select id, tenant_id, claims, 1, 1, $2, $3, $4, $5, $6, $7 from settled`;

async function deliver(payload: unknown): Promise<void> {
  const { deliveryId } = payload as { deliveryId: string };
  const { rows } = await pgPool.query({ name: 'mark', text: MARK, values: [deliveryId] });
  const { eventId, eventType, url } = rows[0];
  const body = Buffer.from(rows[0].body);
  const sentAtMs = Date.now();
  const headers = signedHeaders(rafflehub, secrets, {
    deliveryId,
    eventId,
    eventType,
    body,
    sentAtMs,
  });
  const { origin, pathname } = (await checkDestination({ config }, url)).url;

  const reply = await agent.request({ origin, path: pathname, method: 'POST', headers, body });
  const excerpt = (await reply.body.text()).slice(0, 1024);
  const timing = [new Date(sentAtMs), Date.now() - sentAtMs];
  const values = [
    deliveryId,
    ...timing,
    url,
    redacted(rafflehub, headers),
    reply.statusCode,
    excerpt,
  ];
  await pgPool.query({ name: 'record', text: RECORD, values });
}

await run({
  pgPool,
  taskList: { deliver },
  logger: new Logger(() => () => {}),
  preset: {
    worker: {
      concurrentJobs: CONCURRENCY,
      localQueue: { size: 500 },
      completeJobBatchDelay: 0,
      failJobBatchDelay: 0,
    },
  },
});
console.log('running');
