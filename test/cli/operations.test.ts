import assert from 'node:assert/strict';
import { test } from 'node:test';
import pg from 'pg';
import { unlessOverloaded, MAX_AT_WORK_FOR_ONE } from '../../src/transport/http/shed-load.ts';
import { assertError, Client } from '../support/client.ts';
import { bootKermes } from '../support/kermes.ts';
import { serverProcess } from '../support/processes.ts';
import { startReceiver } from '../support/receiver.ts';
import { eventually, times } from '../support/waiting.ts';

const kermes = await bootKermes();
const org = await kermes.newOrganization();
const collector = await startReceiver({ respond: (response) => response.end('{}') });
const receiver = await startReceiver();
await org.createEndpoint(receiver.url);

const server = await serverProcess({
  ...kermes.settings,
  KERMES_METRICS_PORT: '0',
  OTEL_EXPORTER_OTLP_ENDPOINT: new URL(collector.url).origin,
});
const [, metricsUrl] = await server.printed(/Metrics are at (\S+)/);
const TRACE_IDS = ['1', '2', '3'].map((digit) => digit.repeat(32));

test('metrics have latency, outcomes and queues, on their own port only', async () => {
  await times(3, (index) => {
    const traceparent = `00-${TRACE_IDS[index]}-${'a'.repeat(16)}-01`;
    return org.reserve({}, { api: new Client(server.url, { ...org.api.headers, traceparent }) });
  });
  const succeeded =
    /^kermes_webhook_attempt_seconds_count\{product="raffles",outcome="succeeded"\} 3$/m;
  const metrics = await eventually(async () => {
    const text = await (await fetch(metricsUrl)).text();
    return succeeded.test(text) && text;
  });
  assert.match(
    metrics,
    /^kermes_request_seconds_count\{method="POST",route="\/v1\/raffles\/:id\/orders",status="201"\} 3$/m,
  );
  assert.match(metrics, /^kermes_queue_depth\{queue="run-sales-import"\} 0$/m);
  assert.match(metrics, /^kermes_queue_age_seconds\{queue="webhooks"\} /m);
  assert.equal((await fetch(`${server.url}/metrics`)).status, 404);
});

test('a stop lets a request and a webhook attempt in flight finish', async () => {
  let unanswered;
  receiver.respond = (response) => (unanswered = response);
  await org.reserve();
  await eventually(() => unanswered);
  receiver.answerWith(204);

  const locker = new pg.Client(kermes.settings.DATABASE_URL);
  await locker.connect();
  await locker.query('begin; select from raffles for update');
  const waiting = org.tryReserve({}, { api: new Client(server.url, org.api.headers) });
  await eventually(
    async () =>
      (
        await kermes.sql(
          `select from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()`,
        )
      ).length,
  );

  const exited = server.stop();
  await eventually(() =>
    fetch(`${server.url}/healthz`).then(
      () => false,
      () => true,
    ),
  );
  await locker.end();
  assert.equal((await waiting).status, 201);
  unanswered.writeHead(204).end();
  assert.equal(await exited, 0, server.stderr);
  const deliveries = await kermes.sql('select status from webhook_deliveries order by id limit 4');
  assert.deepEqual(
    deliveries.map(({ status }) => status),
    Array(4).fill('succeeded'),
  );
});

test('each delivery is traced below its own request, and neither traces nor logs name a buyer', () => {
  const spans = collector.requests.flatMap(({ body }) => body.resourceSpans[0].scopeSpans[0].spans);
  for (const id of TRACE_IDS) {
    const [request, delivery] = ['POST /v1/raffles/:id/orders', 'deliver order.created'].map(
      (name) => spans.find((span) => span.traceId === id && span.name === name),
    );
    assert.equal(delivery.parentSpanId, request.spanId);
  }
  const output = JSON.stringify(spans) + server.stderr;
  assert.match(server.stderr, /"requestId":"req_\w+","method":"POST"/);
  assert.doesNotMatch(output, /Ana|example\.com|981 ?123/);
  assert.ok(!output.includes(org.api.headers.authorization.slice(-20)));
});

test("one organization's backlog is shed, and leaves the others served", async () => {
  const other = await kermes.newOrganization();
  const { promise, resolve } = Promise.withResolvers();
  const backlog = times(MAX_AT_WORK_FOR_ONE, () =>
    unlessOverloaded(kermes.services, org.id, () => promise),
  );
  const refused = await org.api.get('/v1/orders');
  assertError(refused, 503, 'service_unavailable');
  assert.equal(refused.headers.get('retry-after'), '1');
  await other.api.read('/v1/orders');

  resolve();
  await backlog;
  await org.api.read('/v1/orders');
});
