import { MINUTE } from '../../../kernel/clock.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { tenantOf } from '../../../kernel/context.ts';
import { insertRows } from '../../../kernel/database/rows.sql.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError, ValidationError } from '../../../kernel/errors.ts';
import type { EventType } from '../../../kernel/events/event-type.ts';
import type { Commit } from '../../../kernel/mutations/change.ts';
import { fieldProblems } from '../../../wording/field-problems.ts';
import { Event } from '../../events/event.entity.ts';
import { newEvent } from '../../events/record-events.ts';
import { throttle } from '../../limits/sliding-window.ts';
import { lockPlanWithApi } from '../../plans/plan-limits.ts';
import { webhookProblems } from '../../problems/webhook-problems.ts';
import { abandonDeliveries } from '../deliveries/abandon-deliveries.ts';
import { WebhookDelivery } from '../deliveries/delivery.entity.ts';
import { newDelivery } from '../deliveries/queue-deliveries.ts';
import { probeNow } from '../deliveries/requeue.ts';
import { requireAllowedUrl } from '../destinations/check-destination.ts';
import { nextEndpointStatus, WebhookEndpoint } from './endpoint.entity.ts';
import { findEndpoint, lockEndpoint } from './find-endpoints.ts';

/** Tests and pings are outside the plan's daily events, so they have a limit of their own. */
const TESTS_PER_MINUTE = 60;

type SendOne = Commit<{ delivery: WebhookDelivery }>;

/** Sends the catalog's example of a type to one endpoint, with `test: true` in its data. */
export async function prepareTestEvent(
  ctx: Context,
  id: string,
  typeName?: string | null,
): Promise<SendOne> {
  const found = await findEndpoint(ctx, id);
  const { events, dialect } = ctx.catalog.product(found.product);
  const type = events.find(({ name }) => name === (typeName ?? found.eventTypes[0] ?? name));
  if (!type)
    throw new ValidationError({
      eventType: fieldProblems.oneOf({ names: events.map(({ name }) => name) }),
    });
  if (type === dialect.ping) return preparePing(ctx, id);

  return prepareSending(ctx, found, (tx, endpoint) => {
    nextEndpointStatus(endpoint.status, 'send to');
    return sendOnlyTo(tx, endpoint, type, { ...(type.example as object), test: true });
  });
}

/** Sends a new ping. An endpoint that is active stays so meanwhile. */
export async function preparePing(ctx: Context, id: string): Promise<SendOne> {
  return prepareSending(ctx, await findEndpoint(ctx, id), (tx, endpoint) => {
    if (endpoint.status !== 'pending') nextEndpointStatus(endpoint.status, 'send to');
    return sendPing(tx, endpoint);
  });
}

export async function pingIfPending(tx: Transaction, endpoint: WebhookEndpoint): Promise<void> {
  if (endpoint.status === 'pending') await sendPing(tx, endpoint);
}

/** The try is counted even if the URL or the send is refused. */
async function prepareSending(
  ctx: Context,
  { id, url }: WebhookEndpoint,
  send: (tx: Transaction, endpoint: WebhookEndpoint) => Promise<WebhookDelivery>,
): Promise<SendOne> {
  await throttle(ctx, {
    subject: `webhook-tests:${tenantOf(ctx)}`,
    limit: TESTS_PER_MINUTE,
    lengthMs: MINUTE,
  });
  await requireAllowedUrl(ctx, url);
  return async (tx) => {
    await lockPlanWithApi(tx);
    return { delivery: await send(tx, await lockEndpoint(tx, id)) };
  };
}

async function sendPing(tx: Transaction, endpoint: WebhookEndpoint): Promise<WebhookDelivery> {
  const { ping } = tx.catalog.product(endpoint.product).dialect;
  if (!ping) throw new KermesError(webhookProblems.needsNoPing());
  await abandonDeliveries(tx, endpoint.id, 'superseded', (row) => [
    row('eventType', '=', ping.name),
  ]);
  const delivery = await sendOnlyTo(tx, endpoint, ping, ping.example);
  await updateOwned(tx, WebhookEndpoint, [endpoint], { pingDeliveryId: delivery.id });
  return delivery;
}

async function sendOnlyTo(
  tx: Transaction,
  endpoint: WebhookEndpoint,
  type: EventType,
  data: unknown,
): Promise<WebhookDelivery> {
  const event = newEvent(tx, { type, data }, true);
  const delivery = newDelivery(tx, endpoint, event);
  await insertRows(tx, Event, [event]);
  await tx.db.em.insert(WebhookDelivery, delivery);
  await probeNow(tx, endpoint);
  return delivery;
}
