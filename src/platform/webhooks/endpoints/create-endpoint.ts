import { Field, InputType } from 'type-graphql';
import type { Context } from '../../../kernel/context.ts';
import { newOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { ProductName } from '../../../kernel/graphql/product-name.ts';
import type { Commit } from '../../../kernel/mutations/change.ts';
import { lockPlanWithApi, requireRoom } from '../../plans/plan-limits.ts';
import { webhookProblems } from '../../problems/webhook-problems.ts';
import { currentTenant, requireProduct } from '../../tenants/current-tenant.ts';
import { requireAllowedUrl } from '../destinations/check-destination.ts';
import { checkSettings, EndpointSettings } from './endpoint-settings.ts';
import { WebhookEndpoint } from './endpoint.entity.ts';
import { countEndpoints, managedProducts } from './find-endpoints.ts';
import type { EndpointWithSecret } from './secrets.ts';
import { newWebhookSecret } from './secrets.ts';
import { pingIfPending } from './send-test.ts';

@InputType()
export class CreateWebhookEndpointInput extends EndpointSettings {
  @Field(() => ProductName)
  product!: string;

  @Field(() => String)
  url!: string;
}

/** Asks DNS about the URL, before the transaction. */
export async function prepareNewEndpoint(
  ctx: Context,
  input: CreateWebhookEndpointInput,
): Promise<Commit<EndpointWithSecret>> {
  if (!managedProducts(ctx).includes(input.product)) {
    throw new KermesError(webhookProblems.otherApi());
  }
  const product = ctx.catalog.product(input.product);
  const settings = checkSettings(product, input);
  requireProduct(await currentTenant(ctx), product.name);
  const url = await requireAllowedUrl(ctx, input.url);

  return async (tx) => {
    const plan = await lockPlanWithApi(tx);
    requireRoom('endpoints', await countEndpoints(tx), plan.endpoints);

    const owned = newOwned(tx);
    const secret = newWebhookSecret();
    const endpoint: WebhookEndpoint = {
      ...owned,
      product: product.name,
      name: settings.name ?? null,
      url,
      eventTypes: settings.eventTypes ?? [],
      status: product.dialect.ping ? 'pending' : 'active',
      rateLimitPerSecond: settings.rateLimitPerSecond ?? null,
      secret: tx.keyring.seal(secret, owned.id),
      previousSecret: null,
      graceEndsAt: null,
      consecutiveFailures: 0,
      failureRound: 0,
      nextProbeAt: null,
      verifiedAt: null,
      pingDeliveryId: null,
      missedSince: null,
      consentId: null,
    };
    await tx.db.em.insert(WebhookEndpoint, endpoint);
    await pingIfPending(tx, endpoint);
    return { endpoint, secret };
  };
}
