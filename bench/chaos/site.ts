import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { Agent } from 'undici';
import type { DatabaseProxy } from '../../scripts/database-proxy.ts';
import { present } from '../../src/kernel/collections.ts';
import { transaction } from '../../src/kernel/context.ts';
import { prepareNewEndpoint } from '../../src/platform/webhooks/endpoints/create-endpoint.ts';
import { RAFFLES } from '../../src/products/raffles/product.ts';
import type { Request } from '../support/load.ts';
import type { Child } from '../support/processes.ts';
import type { Stage } from '../support/stage.ts';

export interface Answer {
  status: number;
  body: { data?: unknown; error?: { code: string }; errors?: { extensions: { code: string } }[] };
}

/** Two API processes, two workers and a receiver, as their clients reach them. */
export class Site {
  readonly stage: Stage;
  /** Between the processes and PostgreSQL. */
  readonly network: DatabaseProxy;
  readonly processes: Record<'api' | 'worker', Child[]> = { api: [], worker: [] };
  /** The events that the receiver has answered with a 2xx. */
  readonly received = new Set<string>();
  receiverIsFailing = false;
  /** Odd while PostgreSQL is down. */
  databaseEra = 0;
  #agent = new Agent();
  #sent = 0;
  #refused = 0;
  readonly #receiver = createServer((request, response) => {
    if (!this.receiverIsFailing) {
      this.received.add(String(request.headers['webhook-id']));
      response.writeHead(204).end();
    } else if (this.#refused++ % 2 === 0) response.writeHead(500).end();
    else response.destroy();
  });

  constructor(stage: Stage, network: DatabaseProxy) {
    this.stage = stage;
    this.network = network;
  }

  async open(): Promise<void> {
    await once(this.#receiver.listen(0, '127.0.0.1'), 'listening');
    const { port } = this.#receiver.address() as AddressInfo;
    const create = await prepareNewEndpoint(this.stage.ctx, {
      product: RAFFLES,
      url: `http://127.0.0.1:${port}`,
      eventTypes: this.stage.ctx.catalog.product(RAFFLES).events.map(({ name }) => name),
    });
    await transaction(this.stage.ctx, create);
    for (const role of ['api', 'worker'] as const) {
      this.processes[role] = await Promise.all([1, 2].map(() => this.start(role)));
    }
  }

  start(role: 'api' | 'worker'): Promise<Child> {
    return this.stage.startKermes(role, { DATABASE_URL: this.network.url });
  }

  /** To each API process in turn. Null if no whole answer came. */
  async send(request: Request): Promise<Answer | null> {
    const origin = present(this.processes.api[this.#sent++ % 2]).url;
    try {
      const { statusCode, body } = await this.#agent.request({ ...request, origin });
      return { status: statusCode, body: (await json(body)) as Answer['body'] };
    } catch {
      return null;
    }
  }

  async cutClientConnections(): Promise<void> {
    const cut = this.#agent;
    this.#agent = new Agent();
    await cut.destroy();
  }

  async close(): Promise<void> {
    await this.#agent.destroy();
    this.#receiver.close().closeAllConnections();
  }
}
