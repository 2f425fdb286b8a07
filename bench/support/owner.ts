import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Child } from './processes.ts';
import { run, signIn } from './requests.ts';
import type { Stage } from './stage.ts';

const UNFINISHED = ['QUEUED', 'RUNNING'];

/** By `work (unit)`. */
export type Timings = Record<string, number>;

/** The sample organization's owner, timing long work on a server of their own. */
export class Owner {
  readonly #server: Child;
  readonly session: Record<string, string>;
  readonly #timings: Timings = {};

  private constructor(server: Child, session: Record<string, string>) {
    this.#server = server;
    this.session = session;
  }

  static async on(stage: Stage, running?: Child): Promise<Owner> {
    const server = running ?? (await stage.startKermes());
    return new Owner(server, await signIn(server.url, stage.demo));
  }

  ask<Value>(query: string, variables = {}): Promise<Value> {
    return run<Value>(this.#server.url, this.session, query, variables);
  }

  /** Calls a mutation whose payload has what it made in `field`, and returns that one's id. */
  async make(field: string, call: string): Promise<string> {
    const { made } = await this.ask<{ made: { id: string } }>(
      `mutation { ${call} { made: ${field} { id } } }`,
    );
    return made.id;
  }

  async upload(content: string | Uint8Array<ArrayBuffer>): Promise<string> {
    const { id, url } = await this.ask<Record<'id' | 'url', string>>(
      'mutation { createUpload { id url } }',
    );
    assert.ok((await fetch(url, { method: 'PUT', body: content })).ok);
    return id;
  }

  async waitFor(field: string, id: string, wanted: string): Promise<void> {
    for (;;) {
      const { status } = await this.ask<{ status: string }>(`{ ${field}(id: "${id}") { status } }`);
      if (!UNFINISHED.includes(status)) return assert.equal(status, wanted);
      await sleep(50);
    }
  }

  async download(url: string, rows: number): Promise<void> {
    const lines = (await (await fetch(url)).text()).trim().split('\n');
    assert.equal(lines.length, rows + 1);
  }

  async time(work: string, act: () => Promise<unknown>): Promise<void> {
    const started = performance.now();
    await act();
    this.#timings[`${work} (ms)`] = performance.now() - started;
  }

  leave(): Promise<void> {
    return this.#server.stop();
  }

  timingsWithMemory(subject: string): Timings {
    const memory = this.#server.peakMemory();
    return { ...this.#timings, [`Server memory after ${subject} (peak MB)`]: memory };
  }
}
