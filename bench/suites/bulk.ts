import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { fromNow, now, SECOND } from '../../src/kernel/clock.ts';
import { present, range } from '../../src/kernel/collections.ts';
import { empty } from '../../src/kernel/database/sql.ts';
import { WebhookEndpoint } from '../../src/platform/webhooks/endpoints/endpoint.entity.ts';
import { recoverEndpoint } from '../../src/platform/webhooks/recovery/recover.ts';
import { commitToContest } from '../../src/products/raffles/draws/commit-to-contest.ts';
import { orderCreated } from '../../src/products/raffles/orders/order.events.ts';
import type { Suite } from '../support/compare.ts';
import { figure } from '../support/compare.ts';
import { withReceiver } from '../support/delivery-stage.ts';
import { phoneOf, run, signIn } from '../support/requests.ts';
import { openRaffle } from '../support/seed-orders.ts';
import type { Stage } from '../support/stage.ts';
import { onStage } from '../support/stage.ts';

type Timings = Record<string, number>;

function salesFile(rows: number): string {
  const lines = range(1, rows).map((row) => `${row},Ana Compradora,${phoneOf(row)}`);
  return `number,name,phone\n${lines.join('\n')}`;
}

/** A raffle's life at one size, through the server as its owner. Then the server's peak memory. */
async function timeAll(stage: Stage, rows: number): Promise<Timings> {
  const { ctx } = stage;
  const raffleId = await openRaffle(ctx, 10 * rows);
  const server = await stage.startKermes();
  const session = await signIn(server.url, stage.demo);
  const ask = <Value>(query: string, variables = {}): Promise<Value> =>
    run<Value>(server.url, session, query, { raffleId, ...variables });
  const timings: Timings = {};

  async function time(work: string, act: () => Promise<unknown>): Promise<void> {
    const started = performance.now();
    await act();
    timings[`${work} (ms)`] = performance.now() - started;
  }

  async function finished(field: string, id: string): Promise<string> {
    for (;;) {
      const { status } = await ask<{ status: string }>(`{ ${field}(id: "${id}") { status } }`);
      if (status !== 'RUNNING') return status;
      await sleep(50);
    }
  }

  const since = now(ctx.clock);
  await time('Import', async () => {
    const upload = await ask<{ id: string; url: string }>('mutation { createUpload { id url } }');
    await fetch(upload.url, { method: 'PUT', body: salesFile(rows) });
    const { salesImport } = await ask<{ salesImport: { id: string } }>(
      'mutation ($input: ImportSalesInput!) { importSales(input: $input) { salesImport { id } } }',
      { input: { raffleId, uploadId: upload.id, dryRun: false } },
    );
    assert.equal(await finished('salesImport', salesImport.id), 'SUCCEEDED');
  });

  await time('Export', async () => {
    const { url } = await ask<{ url: string }>(
      'mutation ($raffleId: ID) { createExport(kind: ORDERS, raffleId: $raffleId) { url } }',
    );
    const lines = (await (await fetch(url)).text()).trim().split('\n');
    assert.equal(lines.length, rows + 1);
  });

  await time('Close', () => ask(`mutation { closeRaffle(id: "${raffleId}") { raffle { id } } }`));
  await commitToContest(ctx, raffleId, {
    name: 'Sorteo Mayor 1',
    drawsAt: fromNow(ctx.clock, SECOND),
  });
  await sleep(SECOND);
  await time('Draw', async () => {
    const input = { raffleId, result: ['12345', '23456', '34567'] };
    await ask(
      'mutation ($input: ExecuteDrawInput!) { executeDraw(input: $input) { draw { id } } }',
      { input },
    );
    await ask('mutation ($raffleId: ID!) { publishDraw(raffleId: $raffleId) { draw { proof } } }');
  });

  await (await withReceiver(stage)).addEndpoints(1, '/', orderCreated);
  const [endpoint] = await ctx.db.select(WebhookEndpoint, empty);
  await time('Recover', async () => {
    const { id } = await recoverEndpoint(ctx, present(endpoint).id, since);
    assert.equal(await finished('webhookRecovery', id), 'COMPLETED');
  });
  return { ...timings, 'Server memory after all that (peak MB)': server.peakMemory() };
}

/** One round only, as each takes minutes. */
export const bulk: Suite = async (cluster, { scale }) => {
  const runs: [string, Timings][] = [];
  for (const rows of [100_000 * scale, 10_000 * scale]) {
    runs.push([
      `${rows.toLocaleString('en')} orders`,
      await onStage(cluster, (stage) => timeAll(stage, rows)),
    ]);
  }
  return Object.keys(present(runs[0])[1]).map((name) => {
    const [work = '', unit = ''] = name.split(/ \(|\)/);
    return {
      work,
      unit,
      figures: runs.map(([size, timings]) => figure(size, [present(timings[name])])),
    };
  });
};
