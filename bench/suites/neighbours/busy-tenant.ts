import type { Context } from '../../../src/kernel/context.ts';
import { RAFFLES } from '../../../src/products/raffles/product.ts';
import { withReceiver } from '../../support/delivery-stage.ts';
import { Owner } from '../../support/owner.ts';
import { bearer, CONFIRM, get, graphql, reservation } from '../../support/requests.ts';
import { openRaffle } from '../../support/seed-orders.ts';
import type { Stage } from '../../support/stage.ts';
import type { Crowd, Reply, Traffic } from './traffic.ts';
import { keepBusy } from './traffic.ts';

/** Tenant A, with an endpoint for every raffle event and a raffle that is always on sale. */
export class BusyTenant {
  readonly ctx: Context;
  readonly traffic: Traffic;
  readonly owner: Owner;
  readonly otherRaffleId: string;
  readonly #apiKey: string;
  /** Past the serials of the buyers in its files. */
  #orders = 1_000_000;

  private constructor(stage: Stage, traffic: Traffic, owner: Owner, otherRaffleId: string) {
    this.ctx = stage.ctx;
    this.traffic = traffic;
    this.owner = owner;
    this.otherRaffleId = otherRaffleId;
    this.#apiKey = stage.apiKey;
  }

  static async on(stage: Stage, traffic: Traffic): Promise<BusyTenant> {
    const { events } = stage.ctx.catalog.product(RAFFLES);
    await (await withReceiver(stage)).addEndpoints(1, '/', ...events);
    const owner = await Owner.on(stage, traffic.server);
    return new BusyTenant(stage, traffic, owner, await openRaffle(stage.ctx));
  }

  ask<Data>(query: string, variables = {}): Promise<Reply<Data>> {
    return this.traffic.send(graphql(query, variables, this.owner.session));
  }

  readOrders(): Promise<unknown> {
    return this.traffic.send(get('/v1/orders', bearer(this.#apiKey)));
  }

  /** Reserves and confirms on the other raffle. Returns how many were paid in time. */
  async sell(sellers: Crowd, until: AbortSignal): Promise<number> {
    let sales = 0;
    await keepBusy(sellers, until, async () => {
      const request = reservation(this.#apiKey, this.otherRaffleId, ++this.#orders, 1);
      const { data: order } = await this.traffic.send<{ id: string }>(request);
      if (!order) return;
      const { failure } = await this.ask(CONFIRM, { id: order.id });
      if (!failure && !until.aborted) sales++;
    });
    return sales;
  }
}
