import { randomBytes } from 'node:crypto';
import { Field, InputType } from 'type-graphql';
import { z } from 'zod';
import type { Context } from '../../../kernel/context.ts';
import { tenantOf, transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { newOwned } from '../../../kernel/database/tenant-owned.ts';
import { ValidationError } from '../../../kernel/errors.ts';
import { ProductName } from '../../../kernel/graphql/product-name.ts';
import type { Product } from '../../../kernel/module.ts';
import { line, validate } from '../../../kernel/validation.ts';
import { lockPlanWithApi, requireRoom } from '../../plans/plan-limits.ts';
import { currentTenant, requireProduct } from '../../tenants/current-tenant.ts';
import { requireAllowedUrl } from '../destinations/check-destination.ts';
import { WebhookEndpoint } from './endpoint.entity.ts';

@InputType()
export class CreateWebhookEndpointInput {
  @Field(() => ProductName)
  product!: string;

  @Field(() => String)
  url!: string;

  @Field(() => [String], { ...nullable, description: 'Left out, empty or `*`: every type.' })
  eventTypes?: string[] | null;

  @Field(() => String, nullable)
  name?: string | null;
}

export interface EndpointWithSecret {
  endpoint: WebhookEndpoint;
  secret: string;
}

export async function createEndpoint(
  ctx: Context,
  input: CreateWebhookEndpointInput,
): Promise<EndpointWithSecret> {
  const product = ctx.catalog.product(input.product);
  const { name } = validate(z.object({ name: line(80).nullish() }), input);
  const eventTypes = checkEventTypes(product, input.eventTypes ?? []);
  requireProduct(await currentTenant(ctx), product.name);
  const url = await requireAllowedUrl(ctx, input.url);

  return transaction(ctx, async (tx) => {
    const plan = await lockPlanWithApi(tx);
    const used = await tx.db.em.count(WebhookEndpoint, { tenantId: tenantOf(tx) });
    requireRoom('endpoints', used, plan.endpoints);

    const owned = newOwned(tx);
    const secret = `whsec_${randomBytes(32).toString('base64')}`;
    const endpoint = tx.db.em.create(WebhookEndpoint, {
      ...owned,
      product: product.name,
      name,
      url,
      eventTypes,
      status: 'active',
      secret: tx.keyring.seal(secret, owned.id),
    });
    return { endpoint, secret };
  });
}

export function checkEventTypes(product: Product, wanted: string[]): string[] {
  const known = product.events.map(({ name }) => name);
  if (wanted.some((type) => type !== '*' && !known.includes(type))) {
    throw new ValidationError({ eventTypes: `must be among ${known.join(', ')}` });
  }
  return wanted.includes('*') ? [] : known.filter((type) => wanted.includes(type));
}
