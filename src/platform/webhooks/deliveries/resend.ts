import type { Context, Transaction } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { retryOnConflict } from '../../../kernel/database/database-errors.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { findOwned, updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import type { Event } from '../../events/event.entity.ts';
import { findEvent } from '../../events/find-event.ts';
import { lockPlanWithApi } from '../../plans/plan-limits.ts';
import { webhookProblems } from '../../problems/webhook-problems.ts';
import type { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import { nextEndpointStatus, subscribes } from '../endpoints/endpoint.entity.ts';
import { activeEndpoints, findEndpoint } from '../endpoints/find-endpoints.ts';
import { WebhookDelivery } from './delivery.entity.ts';
import { MISSED, probeNow, requeue } from './requeue.ts';

export async function resendDelivery(ctx: Context, id: string): Promise<WebhookDelivery> {
  const { eventId, endpointId } = await findOwned(ctx, WebhookDelivery, id);
  await resendEvent(ctx, eventId, endpointId);
  return findOwned(ctx, WebhookDelivery, id);
}

/** Sends an event again to one endpoint, or to every active one that subscribes to it. */
export function resendEvent(
  ctx: Context,
  id: string,
  endpointId?: string | null,
): Promise<WebhookDelivery[]> {
  return retryOnConflict(() =>
    transaction(ctx, async (tx) => {
      const event = await findEvent(tx, id);
      await lockPlanWithApi(tx);
      const endpoints = endpointId
        ? [await chosenEndpoint(tx, endpointId, event)]
        : await subscribers(tx, event);

      const resent: string[] = [];
      for (const endpoint of endpoints)
        if (await resendTo(tx, endpoint, event)) resent.push(endpoint.id);
      if (resent.length === 0) {
        throw new KermesError(
          endpoints.length > 0 ? webhookProblems.acceptedAlready() : webhookProblems.noSubscriber(),
        );
      }
      return tx.db.select(
        WebhookDelivery,
        sql`where event_id = ${event.id} and endpoint_id = any(${resent})`,
      );
    }),
  );
}

async function chosenEndpoint(tx: Transaction, id: string, event: Event): Promise<WebhookEndpoint> {
  const endpoint = await findEndpoint(tx, id);
  nextEndpointStatus(endpoint.status, 'send to');
  if (endpoint.product === event.product) return endpoint;
  throw new KermesError(webhookProblems.otherProduct());
}

async function subscribers(tx: Transaction, event: Event): Promise<WebhookEndpoint[]> {
  return event.isTest
    ? []
    : (await activeEndpoints(tx)).filter((endpoint) => subscribes(endpoint, event));
}

async function resendTo(
  tx: Transaction,
  endpoint: WebhookEndpoint,
  event: Event,
): Promise<boolean> {
  const { resendsSucceeded } = tx.catalog.product(endpoint.product).dialect;
  const [delivery] = await tx.db.select(
    WebhookDelivery,
    sql`where event_id = ${event.id} and endpoint_id = ${endpoint.id} for no key update`,
  );
  if (delivery?.status === 'succeeded' && !resendsSucceeded) return false;

  if (delivery?.status === 'pending' || delivery?.status === 'delivering') {
    const queuedResends = resendsSucceeded ? delivery.queuedResends + 1 : 0;
    await updateOwned(tx, WebhookDelivery, [delivery], { queuedResends });
  } else if ((await requeue(tx, endpoint, [event], [...MISSED, 'succeeded'])) === 0) {
    throw new KermesError(webhookProblems.eventsUsedUp());
  }
  await probeNow(tx, endpoint);
  return true;
}
