import { Entity, Index, Unique } from '@mikro-orm/decorators/legacy';
import type { Instant } from '../../../kernel/clock.ts';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import { Event } from '../../events/event.entity.ts';
import { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';

export const DeliveryStatus = defineEnum('WebhookDeliveryStatus', [
  'pending',
  'delivering',
  'succeeded',
  'failed',
  'abandoned',
  'skipped',
]);
export type DeliveryStatus = Enum<typeof DeliveryStatus>;

/** The outbox: one event on its way to one endpoint. */
@Entity({ tableName: 'webhook_deliveries' })
@Unique({ properties: ['eventId', 'endpointId'] })
@Index({ properties: ['endpointId', 'dueAt'], where: 'due_at is not null' })
export class WebhookDelivery extends TenantOwned {
  @References(() => WebhookEndpoint, { onDelete: 'cascade' })
  endpointId!: string;

  @References(() => Event, { type: 'text', onDelete: 'cascade' })
  eventId!: string;

  @Column.oneOf(DeliveryStatus)
  status!: DeliveryStatus;

  @Column.integer()
  attemptCount!: number;

  /** The next attempt, or the end of a worker's claim. Null once the delivery is finished. */
  @Column.instant(nullable)
  dueAt!: Instant | null;
}
