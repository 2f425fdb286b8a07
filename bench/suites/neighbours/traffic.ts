import { setTimeout as sleep } from 'node:timers/promises';
import { Pool } from 'undici';
import { MINUTE } from '../../../src/kernel/clock.ts';
import { range } from '../../../src/kernel/collections.ts';
import { RafflePageDocument } from '../../../src/web/generated/buyer/graphql.ts';
import type { Request } from '../../support/load.ts';
import { send } from '../../support/load.ts';
import type { Child } from '../../support/processes.ts';
import { graphql } from '../../support/requests.ts';

interface Failure {
  code: string;
  message: string;
}

export interface Reply<Data> {
  data?: Data;
  failure?: Failure;
}

interface Body<Data> {
  data?: Data;
  error?: Failure;
  errors?: { message: string; extensions: { code: string } }[];
}

/** Every client's way to the server. A failure is something to count, so nothing throws. */
export class Traffic implements AsyncDisposable {
  readonly server: Child;
  readonly #pool: Pool;
  #visitors = 0;

  constructor(server: Child) {
    this.server = server;
    this.#pool = new Pool(server.url, { headersTimeout: 1.5 * MINUTE, bodyTimeout: MINUTE });
  }

  async send<Data>(request: Request): Promise<Reply<Data>> {
    try {
      const { body } = await send(this.#pool, request);
      const { data, error, errors: [first] = [] } = JSON.parse(body.toString()) as Body<Data>;
      return { data, failure: first ? { ...first.extensions, message: first.message } : error };
    } catch (error) {
      return { failure: { code: 'no_answer', message: String(error) } };
    }
  }

  /** From an address that has not been seen before. */
  asStranger<Data>(query: string, variables = {}): Promise<Reply<Data>> {
    const serial = ++this.#visitors;
    const address = [10, (serial >> 16) & 255, (serial >> 8) & 255, serial & 255].join('.');
    return this.send(graphql(query, variables, { 'x-forwarded-for': address }));
  }

  readPublicPage(raffleId: string): Promise<Reply<unknown>> {
    return this.asStranger(RafflePageDocument.toString(), { id: raffleId });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#pool.destroy();
  }
}

export interface Crowd {
  clients: number;
  /** The least time between the starts of one client's acts. */
  everyMs: number;
}

/** A closed loop: each client acts again once it has its answer. */
export async function keepBusy(
  { clients, everyMs }: Crowd,
  until: AbortSignal,
  act: () => Promise<unknown>,
): Promise<void> {
  const repeat = async (): Promise<void> => {
    while (!until.aborted) await Promise.all([act(), everyMs > 0 && sleep(everyMs)]);
  };
  await Promise.all(range(1, clients).map(repeat));
}

/** An open loop: acts keep their pace however slow the answers are, so a stall counts in full. */
export async function keepPace(
  everyMs: number,
  until: AbortSignal,
  act: () => Promise<unknown>,
): Promise<void> {
  const acts: Promise<unknown>[] = [];
  const started = performance.now();
  while (!until.aborted) {
    acts.push(act());
    await sleep(Math.max(0, started + acts.length * everyMs - performance.now()));
  }
  await Promise.all(acts);
}
