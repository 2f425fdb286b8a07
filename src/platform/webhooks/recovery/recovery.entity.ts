import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { Instant } from '../../../kernel/clock.ts';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import { DateTime } from '../../../kernel/graphql/scalars.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { hostOf, WebhookEndpoint } from '../endpoints/endpoint.entity.ts';

export const RecoveryStatus = defineEnum(
  'WebhookRecoveryStatus',
  ['running', 'completed', 'stopped'],
  {
    description:
      'A recovery stops when its endpoint is no longer active, or when the server keeps failing at it.',
  },
);
export type RecoveryStatus = Enum<typeof RecoveryStatus>;

@Entity({ tableName: 'webhook_recoveries' })
@Index({ properties: ['endpointId', 'createdAt'] })
@ObjectType({ simpleResolvers: true, description: 'Queues what an endpoint missed in a period.' })
export class WebhookRecovery extends TenantOwned {
  @Field(() => ID)
  @References(() => WebhookEndpoint)
  endpointId!: string;

  @Field(() => DateTime, { description: 'The period ends at `createdAt`.' })
  @Column.instant()
  since!: Instant;

  @Field(() => RecoveryStatus)
  @Column.oneOf(RecoveryStatus)
  status!: RecoveryStatus;

  @Field(() => Int, {
    ...nullable,
    description: "The period's events. Null until they are counted.",
  })
  @Column.integer(nullable)
  total!: number | null;

  @Field(() => Int, { description: 'How many of `total` have been looked at.' })
  @Column.integer()
  examined!: number;

  @Field(() => Int)
  @Column.integer()
  queued!: number;

  @Field(() => Int, {
    description: "Missed events that the plan's limit left out. Recover again another day.",
  })
  @Column.integer()
  overLimit!: number;

  /** The last event that was looked at. */
  @Column.instant()
  reachedAt!: Instant;

  @Column.text()
  reachedId!: string;
}

export interface StartedRecovery {
  endpoint: WebhookEndpoint;
  recovery: WebhookRecovery;
}

export function aboutRecovery({ endpoint, recovery }: StartedRecovery): Subject {
  return { type: 'WebhookRecovery', id: recovery.id, name: hostOf(endpoint) };
}
