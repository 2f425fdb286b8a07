import { Field, ID, InputType } from 'type-graphql';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Commit } from '../../../kernel/mutations/change.ts';
import { endConsent } from '../consent/consents.ts';
import { requireAllowedUrl } from '../destinations/check-destination.ts';
import { resetBreaker, markInterruption } from '../engine/breaker.ts';
import { wakeEndpoints } from '../engine/deliver.job.ts';
import { checkSettings, EndpointSettings } from './endpoint-settings.ts';
import { nextEndpointStatus, WebhookEndpoint } from './endpoint.entity.ts';
import { findEndpoint, lockEndpoint } from './find-endpoints.ts';
import { pingIfPending } from './send-test.ts';

@InputType({ description: 'A field that is left out keeps its value.' })
export class UpdateWebhookEndpointInput extends EndpointSettings {
  @Field(() => ID)
  id!: string;

  @Field(() => String, nullable)
  url?: string | null;
}

/** Asks DNS about a new URL, before the transaction. */
export async function prepareEndpointUpdate(
  ctx: Context,
  input: UpdateWebhookEndpointInput,
): Promise<Commit<{ endpoint: WebhookEndpoint }>> {
  const found = await findEndpoint(ctx, input.id);
  const settings = checkSettings(ctx.catalog.product(found.product), input);
  const url = typeof input.url === 'string' ? await requireAllowedUrl(ctx, input.url) : null;

  return async (tx) => {
    const endpoint = await lockEndpoint(tx, found.id);
    await change(tx, endpoint, settings);
    if (url !== null && url !== endpoint.url) await moveTo(tx, endpoint, url);
    return { endpoint };
  };
}

/** What the old URL did, or was trusted with, says nothing about the new one. */
async function moveTo(tx: Transaction, endpoint: WebhookEndpoint, url: string): Promise<void> {
  await endConsent(tx, endpoint, 'url_changed');
  await change(tx, endpoint, {
    url,
    verifiedAt: null,
    pingDeliveryId: null,
    ...resetBreaker(endpoint),
  });
  if (tx.catalog.product(endpoint.product).dialect.ping && endpoint.status === 'active') {
    await change(tx, endpoint, {
      status: 'pending',
      ...markInterruption(endpoint, tx.clock.now()),
    });
  }
  await pingIfPending(tx, endpoint);
}

/** Nothing more is queued or sent, and what was queued is kept. */
export async function pauseEndpoint(tx: Transaction, id: string): Promise<WebhookEndpoint> {
  const endpoint = await lockEndpoint(tx, id);
  const status = nextEndpointStatus(endpoint.status, 'pause');
  await change(tx, endpoint, { status, ...markInterruption(endpoint, tx.clock.now()) });
  return endpoint;
}

export async function resumeEndpoint(tx: Transaction, id: string): Promise<WebhookEndpoint> {
  const endpoint = await lockEndpoint(tx, id);
  const resumed = nextEndpointStatus(endpoint.status, 'resume');
  const needsPing = tx.catalog.product(endpoint.product).dialect.ping && !endpoint.verifiedAt;
  await change(tx, endpoint, {
    status: needsPing ? 'pending' : resumed,
    ...resetBreaker(endpoint),
  });
  await pingIfPending(tx, endpoint);
  await wakeEndpoints(tx, [endpoint.id]);
  return endpoint;
}

/** Its history stays until retention ends; a job abandons what was still queued. */
export async function deleteEndpoint(tx: Transaction, id: string): Promise<WebhookEndpoint> {
  const endpoint = await lockEndpoint(tx, id);
  await endConsent(tx, endpoint, 'endpoint_deleted');
  await change(tx, endpoint, { status: 'deleted', secret: '', previousSecret: null });
  return endpoint;
}

function change(
  tx: Transaction,
  endpoint: WebhookEndpoint,
  changes: Partial<WebhookEndpoint>,
): Promise<void> {
  return updateOwned(tx, WebhookEndpoint, [endpoint], changes);
}
