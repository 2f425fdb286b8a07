import type { Transaction } from '../../../kernel/context.ts';
import { findOwned, updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import type { Event } from '../../events/event.entity.ts';
import { findEvent } from '../../events/find-event.ts';
import { lockPlanWithApi } from '../../plans/plan-limits.ts';
import { webhookProblems } from '../../problems/webhook-problems.ts';
import { activeEndpoints } from '../endpoints/active-endpoints.sql.ts';
import type { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import { nextEndpointStatus, subscribes } from '../endpoints/endpoint.entity.ts';
import { findEndpoint } from '../endpoints/find-endpoints.ts';
import { WebhookDelivery } from './delivery.entity.ts';
import { MISSED, probeNow, requeue } from './requeue.ts';

export async function resendDelivery(tx: Transaction, id: string): Promise<WebhookDelivery> {
  const { eventId, endpointId } = await findOwned(tx, WebhookDelivery, id);
  await resendEvent(tx, eventId, endpointId);
  return findOwned(tx, WebhookDelivery, id);
}

/** Sends an event again to one endpoint, or to every active one that subscribes to it. */
export async function resendEvent(
  tx: Transaction,
  id: string,
  endpointId?: string | null,
): Promise<WebhookDelivery[]> {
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
  return tx.db.em.find(WebhookDelivery, { eventId: event.id, endpointId: { $in: resent } });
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
  const delivery = await tx.db
    .kysely({ WebhookDelivery })
    .selectFrom('WebhookDelivery')
    .selectAll()
    .where('eventId', '=', event.id)
    .where('endpointId', '=', endpoint.id)
    .forNoKeyUpdate()
    .executeTakeFirst();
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
