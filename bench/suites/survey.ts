import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { OperationTypeNode } from 'graphql';
import { Client } from 'undici';
import { rootFields, sampleIds, sampleValues, selectEverything } from '../../scripts/samples.ts';
import { catalog } from '../../src/app.ts';
import { present } from '../../src/kernel/collections.ts';
import { tenantOf } from '../../src/kernel/context.ts';
import { sql } from '../../src/kernel/database/sql.ts';
import type { Surface } from '../../src/kernel/rest/surface.ts';
import { createDemoKey } from '../../src/platform/demo/create-demo.ts';
import { orderCreated } from '../../src/products/raffles/orders/order.events.ts';
import type { Figure, Result, Suite } from '../support/compare.ts';
import { figure } from '../support/compare.ts';
import { recordMany, withReceiver } from '../support/delivery-stage.ts';
import type { Request } from '../support/load.ts';
import { send } from '../support/load.ts';
import { bearer, get, graphql, signIn } from '../support/requests.ts';
import { seedOrders, seedSales, settle } from '../support/seed-orders.ts';
import type { Stage } from '../support/stage.ts';
import { onStage } from '../support/stage.ts';

const SLOWEST = 10;
/** After these, the owner could not go on. */
const LOCKS_OUT = /signOut|switchTenant|changePassword|Member|administerTenant|Maintenance/i;
const COMMANDS = ['--help', 'plan list', 'tenant list', 'maintenance off', 'demo'];

/** The requests to try for one piece of work. The first that succeeds is timed. */
interface Probe {
  name: string;
  candidates: Request[];
  isRepeatable: boolean;
}

function probesOf(
  ids: string[],
  session: Record<string, string>,
  keys: Map<Surface, string>,
): Probe[] {
  const reads = catalog.routes
    .filter(({ method }) => method === 'GET')
    .map(({ surface, path }) => {
      const headers = bearer(present(keys.get(surface)));
      const filled = surface.basePath + path.replace(':slug', 'quina').replace(':number', '1');
      const candidates = ids.map((id) => get(filled.replace(':id', id), headers));
      return { name: `GET ${surface.basePath}${path}`, candidates, isRepeatable: true };
    });
  const pages = catalog.pages.map(({ path }) => {
    const candidates = ids.map((id) => get(path.replace(/:\w+|\*/, id)));
    return { name: `page ${path}`, candidates, isRepeatable: true };
  });
  const fields = rootFields
    .filter(({ name }) => !LOCKS_OUT.test(name))
    .map(({ kind, field, documentWith }) => {
      const document = documentWith(selectEverything(field.type, 2));
      const candidates = ids.map((id) => graphql(document, sampleValues(field.args, id), session));
      return {
        name: `${kind} ${field.name}`,
        candidates,
        isRepeatable: kind === OperationTypeNode.QUERY,
      };
    });
  return [...reads, ...pages, ...fields];
}

async function time(
  client: Client,
  { name, candidates, isRepeatable }: Probe,
  rounds: number,
): Promise<Figure | null> {
  const once = async (request: Request): Promise<number | null> => {
    const started = performance.now();
    const { status, body } = await send(client, request);
    return status === 200 && !body.includes('"errors":[{') ? performance.now() - started : null;
  };
  for (const request of candidates) {
    const first = await once(request);
    if (first === null) continue;
    if (!isRepeatable) return figure(name, [first]);
    const times = [];
    while (times.length < rounds) times.push(present(await once(request)));
    return figure(name, times);
  }
  return null;
}

async function timeCommands({ databaseUrl, ctx }: Stage): Promise<Figure[]> {
  const env = { ...process.env, DATABASE_URL: databaseUrl, KERMES_SECRET: ctx.config.secret };
  const figures = [];
  for (const command of COMMANDS) {
    const started = performance.now();
    await promisify(execFile)(process.execPath, ['dist/src/cli/main.js', ...command.split(' ')], {
      env,
    });
    figures.push(figure(`kermes ${command}`, [performance.now() - started]));
  }
  return figures;
}

async function surveyAt(stage: Stage, orders: number, rounds: number): Promise<Result[]> {
  const { ctx } = stage;
  const raffleId = await seedOrders(ctx, orders);
  await seedSales(ctx, raffleId);
  await (await withReceiver(stage)).addEndpoints(1, '/', orderCreated);
  await recordMany(ctx, orderCreated, Math.round(orders / 3), 1000);
  await settle(ctx);
  await ctx.db.query(
    sql`update users set is_operator = true where email = ${stage.demo.owner.email}`,
  );
  const keys = new Map<Surface, string>();
  for (const surface of catalog.surfaces) keys.set(surface, await createDemoKey(ctx, surface));
  const { url } = await stage.startKermes('api');
  const session = await signIn(url, stage.demo);

  const client = new Client(url);
  const timings = new Map<string, Figure | null>();
  // The mutations of one pass make rows for the next.
  for (let pass = 0; pass < 2; pass++) {
    const ids = [raffleId, ...(await sampleIds(ctx.db, tenantOf(ctx)))];
    for (const probe of probesOf(ids, session, keys)) {
      if (!timings.get(probe.name)) timings.set(probe.name, await time(client, probe, rounds));
    }
  }
  const timed = [...timings.values()].filter((timing) => timing !== null);
  const missed = [...timings.keys()].filter((name) => !timings.get(name));
  await client.close();
  console.error(`No sample input suits: ${missed.join(', ')}`);
  const size = `${orders.toLocaleString('en')} orders`;
  const slowest = timed.toSorted((a, b) => b.median - a.median).slice(0, SLOWEST);
  return [
    {
      work: `The slowest of ${timed.length} (of ${timings.size}) routes, pages and root fields, ${size}`,
      unit: 'ms',
      figures: slowest,
    },
    { work: `Commands, ${size}`, unit: 'ms', figures: await timeCommands(stage) },
  ];
}

/** Tries all that can be called with sample input, to find what is slowest. Mutations run once. */
export const survey: Suite = async (cluster, { rounds, scale }) => {
  const results = [];
  for (const orders of [1000, 300_000 * scale]) {
    results.push(
      ...(await onStage(cluster, (stage) => surveyAt(stage, orders, rounds), {
        withHistory: true,
      })),
    );
  }
  return results;
};
