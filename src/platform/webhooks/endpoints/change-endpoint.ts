import { Field, ID, InputType } from 'type-graphql';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { endConsent } from '../consent/consents.ts';
import { requireAllowedUrl } from '../destinations/check-destination.ts';
import { healthy, interrupted } from '../engine/breaker.ts';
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

export async function updateEndpoint(
  ctx: Context,
  input: UpdateWebhookEndpointInput,
): Promise<WebhookEndpoint> {
  const found = await findEndpoint(ctx, input.id);
  const product = ctx.catalog.product(found.product);
  const settings = checkSettings(product, input);
  const url = typeof input.url === 'string' ? await requireAllowedUrl(ctx, input.url) : null;

  return transaction(ctx, async (tx) => {
    const endpoint = await lockEndpoint(tx, found.id);
    await change(tx, endpoint, { name: endpoint.name, ...settings });
    if (url === null || url === endpoint.url) return endpoint;

    await endConsent(tx, endpoint, 'url_changed');
    // What the old URL did says nothing about the new one.
    await change(tx, endpoint, {
      url,
      verifiedAt: null,
      pingDeliveryId: null,
      ...healthy(endpoint),
    });
    if (product.dialect.ping && endpoint.status === 'active') {
      await change(tx, endpoint, { status: 'pending', ...interrupted(endpoint, tx.clock.now()) });
    }
    await pingIfPending(tx, endpoint);
    return endpoint;
  });
}

/** Nothing more is queued or sent, and what was queued is kept. */
export function pauseEndpoint(ctx: Context, id: string): Promise<WebhookEndpoint> {
  return transaction(ctx, async (tx) => {
    const endpoint = await lockEndpoint(tx, id);
    const status = nextEndpointStatus(endpoint.status, 'pause');
    await change(tx, endpoint, { status, ...interrupted(endpoint, tx.clock.now()) });
    return endpoint;
  });
}

export function resumeEndpoint(ctx: Context, id: string): Promise<WebhookEndpoint> {
  return transaction(ctx, async (tx) => {
    const endpoint = await lockEndpoint(tx, id);
    const resumed = nextEndpointStatus(endpoint.status, 'resume');
    const needsPing = tx.catalog.product(endpoint.product).dialect.ping && !endpoint.verifiedAt;
    await change(tx, endpoint, { status: needsPing ? 'pending' : resumed, ...healthy(endpoint) });
    await pingIfPending(tx, endpoint);
    await wakeEndpoints(tx, [endpoint.id]);
    return endpoint;
  });
}

/** Its history stays until retention ends; a job abandons what was still queued. */
export function deleteEndpoint(ctx: Context, id: string): Promise<WebhookEndpoint> {
  return transaction(ctx, async (tx) => {
    const endpoint = await lockEndpoint(tx, id);
    await endConsent(tx, endpoint, 'endpoint_deleted');
    await change(tx, endpoint, { status: 'deleted', secret: '', previousSecret: null });
    return endpoint;
  });
}

function change(
  tx: Transaction,
  endpoint: WebhookEndpoint,
  changes: Partial<WebhookEndpoint>,
): Promise<void> {
  return updateOwned(tx, WebhookEndpoint, [endpoint], changes);
}
