import { Client } from 'undici';
import { present } from '../../src/kernel/collections.ts';
import type { Figure, Result, Suite } from '../support/compare.ts';
import { figure } from '../support/compare.ts';
import type { Request } from '../support/load.ts';
import { send } from '../support/load.ts';
import { signIn } from '../support/requests.ts';
import type { Stage } from '../support/stage.ts';
import { onStage } from '../support/stage.ts';
import { timeCommands } from './survey/commands.ts';
import { fill } from './survey/fill.ts';
import { timePages } from './survey/pages.ts';
import type { Probe } from './survey/probes.ts';
import { probesOf } from './survey/probes.ts';

const SLOWEST = 10;
/** The mutations of one pass make rows for the next. */
const PASSES = 5;
const MAKES_ROWS = /create|reserve|open|start/i;
/** These would take away what the others work on. */
const LAST = [/cancelRaffle|erase|delete/i, /rotateApiKey/, /revoke/, /signOut/];

async function time(
  client: Client,
  { name, candidates, isRepeatable }: Probe,
  rounds: number,
): Promise<Figure | null> {
  const once = async (request: Request): Promise<number | null> => {
    const started = performance.now();
    const { status, body } = await send(client, request);
    return status < 300 && !body.includes('"errors":[{') ? performance.now() - started : null;
  };
  for (const request of candidates()) {
    const first = await once(request);
    if (first === null) continue;
    if (!isRepeatable) return figure(name, [first]);
    const times = [];
    while (times.length < rounds) times.push(present(await once(request)));
    return figure(name, times);
  }
  return null;
}

async function timeCalls(
  url: string,
  currentProbes: () => Promise<Probe[]>,
  rounds: number,
): Promise<Map<string, Figure | null>> {
  const client = new Client(url);
  const timings = new Map<string, Figure | null>();
  for (let pass = 1; pass <= PASSES; pass++) {
    const probes = await currentProbes();
    const first = probes.filter(({ name }) => !LAST.some((pattern) => pattern.test(name)));
    const last = LAST.flatMap((pattern) => probes.filter(({ name }) => pattern.test(name)));
    for (const probe of pass === PASSES ? [...first, ...last] : first) {
      const earlier = timings.get(probe.name);
      if (earlier && !MAKES_ROWS.test(probe.name)) continue;
      const timing = await time(client, probe, rounds);
      timings.set(probe.name, earlier ?? timing);
    }
  }
  await client.close();
  return timings;
}

function slowest(work: string, figures: Figure[]): Result {
  const sorted = figures.toSorted((a, b) => b.median - a.median);
  return {
    work: `The slowest of ${figures.length} ${work}`,
    unit: 'ms',
    figures: sorted.slice(0, SLOWEST),
  };
}

async function surveyAt(stage: Stage, orders: number, rounds: number): Promise<Result[]> {
  const filled = await fill(stage, orders);
  // It runs no jobs, so the made-up credentials that the mutations store reach no service.
  const { url } = await stage.startKermes('api');
  const session = await signIn(url, stage.demo);

  const pages = await timePages(url, session, filled.largest);
  const timings = await timeCalls(url, () => probesOf(stage, filled, session), rounds);
  const timed = [...timings.values()].filter((timing) => timing !== null);
  const missed = [...timings.keys()].filter((name) => !timings.get(name));
  console.error(`No sample input suits: ${missed.join(', ')}`);

  const size = `${orders.toLocaleString('en')} orders`;
  return [
    slowest(`(of ${timings.size}) routes and root fields, ${size}`, timed),
    slowest(`pages in a browser, ${size}`, pages),
    slowest(`commands, ${size}`, await timeCommands(stage)),
  ];
}

/** Tries all that can be called with sample input, to find what is slowest. Mutations run once. */
export const survey: Suite = async (cluster, { rounds, scale }) => {
  const results = [];
  for (const orders of [3000, 300_000 * scale]) {
    results.push(
      ...(await onStage(cluster, (stage) => surveyAt(stage, orders, rounds), {
        withHistory: true,
      })),
    );
  }
  return results;
};
