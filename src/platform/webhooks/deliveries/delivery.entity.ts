import { Entity, Index, Unique } from '@mikro-orm/decorators/legacy';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { Instant } from '../../../kernel/clock.ts';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { Event } from '../../events/event.entity.ts';
import { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';

export const DeliveryStatus = defineEnum(
  'WebhookDeliveryStatus',
  ['pending', 'delivering', 'succeeded', 'failed', 'abandoned', 'skipped'],
  { description: 'A failed delivery will be tried again; an abandoned or skipped one will not.' },
);
export type DeliveryStatus = Enum<typeof DeliveryStatus>;

/** The outbox. No index covers the columns that a claim writes, which keeps claims cheap. */
@Entity({ tableName: 'webhook_deliveries' })
@Unique({ properties: ['eventId', 'endpointId'] })
@Index({ properties: ['endpointId', 'createdAt', 'id'] })
@Index({
  name: 'webhook_deliveries_due_index',
  properties: ['endpointId', 'dueAt'],
  where: 'due_at is not null',
})
@Index({
  name: 'webhook_deliveries_reason_index',
  properties: ['endpointId', 'createdAt', 'id'],
  where: 'reason is not null',
})
@ObjectType({ simpleResolvers: true, description: 'One event on its way to one endpoint.' })
export class WebhookDelivery extends TenantOwned {
  @Field(() => ID)
  @References(() => WebhookEndpoint)
  endpointId!: string;

  @Field(() => ID)
  @References(() => Event, { type: 'text', onDelete: 'cascade' })
  eventId!: string;

  @Field(() => String)
  @Column.text()
  eventType!: string;

  @Field(() => DeliveryStatus)
  @Column.oneOf(DeliveryStatus)
  status!: DeliveryStatus;

  @Field(() => String, {
    ...nullable,
    description: 'Why it failed, was abandoned or was skipped.',
  })
  @Column.text(nullable)
  reason!: string | null;

  @Field(() => Int, { description: 'Starts at 1; each resend opens another.' })
  @Column.integer()
  cycle!: number;

  @Column.instant()
  cycleStartedAt!: Instant;

  @Field(() => Int, { description: 'In this cycle.' })
  @Column.integer()
  attemptCount!: number;

  /** Resends that wait for the attempt at hand to end. */
  @Column.integer()
  queuedResends!: number;

  /** Null once it is finished. */
  @Column.instant(nullable)
  dueAt!: Instant | null;

  /** Rises with each claim, so that the write of a worker that lost its claim matches nothing. */
  @Column.integer()
  claims!: number;

  @Column.instant(nullable)
  claimedUntil!: Instant | null;
}

export function aboutDelivery({ delivery }: { delivery: WebhookDelivery }): Subject {
  return { type: 'WebhookDelivery', id: delivery.id, name: delivery.eventType };
}
