import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, Int, ObjectType } from 'type-graphql';
import type { Instant } from '../../../kernel/clock.ts';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import { ProductName } from '../../../kernel/graphql/product-name.ts';
import { DateTime } from '../../../kernel/graphql/scalars.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { defineTransitions } from '../../../kernel/transitions.ts';
import { webhookProblems } from '../../problems/webhook-problems.ts';
import { BelongsToTenant } from '../../tenants/belongs-to-tenant.ts';

export const EndpointStatus = defineEnum(
  'WebhookEndpointStatus',
  ['pending', 'active', 'paused', 'disabled', 'deleted'],
  {
    description:
      'Only an active endpoint has events queued. A pending one has yet to answer its ping.',
  },
);
export type EndpointStatus = Enum<typeof EndpointStatus>;

export const nextEndpointStatus = defineTransitions(webhookProblems.endpointState, EndpointStatus, {
  pause: { from: ['pending', 'active'], to: 'paused' },
  resume: { from: ['paused', 'disabled'], to: 'active' },
  'send to': { from: ['active'] },
});

@Entity({ tableName: 'webhook_endpoints' })
@BelongsToTenant()
@Index({ properties: ['tenantId', 'createdAt', 'id'] })
@ObjectType({ simpleResolvers: true, description: "A URL that receives one product's events." })
export class WebhookEndpoint extends TenantOwned {
  @Field(() => ProductName)
  @Column.text()
  product!: string;

  @Field(() => String, nullable)
  @Column.text(nullable)
  name!: string | null;

  @Field(() => String)
  @Column.text()
  url!: string;

  @Field(() => [String], { description: 'Empty for every type, future ones too.' })
  @Column.texts()
  eventTypes!: string[];

  @Field(() => EndpointStatus)
  @Column.oneOf(EndpointStatus)
  status!: EndpointStatus;

  @Field(() => Int, { ...nullable, description: 'The most attempts that start in any second.' })
  @Column.integer(nullable)
  rateLimitPerSecond!: number | null;

  /** Both secrets are sealed by the keyring. */
  @Column.text()
  secret!: string;

  @Column.text(nullable)
  previousSecret!: string | null;

  @Field(() => DateTime, {
    ...nullable,
    description: 'When the previous secret stops signing by itself.',
  })
  @Column.instant(nullable)
  graceEndsAt!: Instant | null;

  @Field(() => Int, { description: 'Attempts that were in flight together count as one.' })
  @Column.integer()
  consecutiveFailures!: number;

  /** Rises with each counted failure. Only an attempt claimed in the current round counts. */
  @Column.integer()
  failureRound!: number;

  @Field(() => DateTime, {
    ...nullable,
    description: 'Set while the backlog is held: when it is next probed.',
  })
  @Column.instant(nullable)
  nextProbeAt!: Instant | null;

  @Field(() => DateTime, { ...nullable, description: 'When the current URL answered a ping.' })
  @Column.instant(nullable)
  verifiedAt!: Instant | null;

  /** The delivery of the latest ping. An older one may have gone to another URL. */
  @Column.uuid(nullable)
  pingDeliveryId!: string | null;

  @Field(() => DateTime, {
    ...nullable,
    description: 'Since when it may have missed events that are not recovered yet.',
  })
  @Column.instant(nullable)
  missedSince!: Instant | null;

  /** Set while its deliveries may carry personal data. */
  @Column.uuid(nullable)
  consentId!: string | null;
}

/** What messages and the audit log call it, since a URL's path often holds a token. */
export function hostOf({ url }: WebhookEndpoint): string {
  return new URL(url).host;
}

export function aboutEndpoint({ endpoint }: { endpoint: WebhookEndpoint }): Subject {
  return { type: 'WebhookEndpoint', id: endpoint.id, name: hostOf(endpoint) };
}

export function subscribes(
  endpoint: WebhookEndpoint,
  event: { product: string; type: string },
): boolean {
  const { product, eventTypes } = endpoint;
  return product === event.product && (eventTypes.length === 0 || eventTypes.includes(event.type));
}
