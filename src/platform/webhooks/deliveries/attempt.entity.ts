import { Entity } from '@mikro-orm/decorators/legacy';
import { Field, Int, ObjectType } from 'type-graphql';
import type { Instant } from '../../../kernel/clock.ts';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { DateTime } from '../../../kernel/graphql/scalars.ts';
import { WebhookDelivery } from './delivery.entity.ts';

@Entity({ tableName: 'webhook_attempts' })
@ObjectType({ simpleResolvers: true, description: 'One request to an endpoint, and how it went.' })
export class WebhookAttempt {
  @References(() => WebhookDelivery, { primary: true, onDelete: 'cascade' })
  deliveryId!: string;

  @Column.integer({ primary: true })
  claim!: number;

  @Column.uuid()
  tenantId!: string;

  @Field(() => Int)
  @Column.integer()
  cycle!: number;

  @Field(() => Int, { description: 'From 1, within its cycle.' })
  @Column.integer()
  number!: number;

  @Field(() => DateTime)
  @Column.instant()
  startedAt!: Instant;

  @Field(() => Int)
  @Column.integer()
  durationMs!: number;

  @Field(() => String)
  @Column.text()
  url!: string;

  /** A `Name: value` line for each header that was sent, with the signatures redacted. */
  @Column.text()
  headerLines!: string;

  @Field(() => Int, nullable)
  @Column.integer(nullable)
  responseStatus!: number | null;

  @Field(() => String, { ...nullable, description: "Up to 1 KB of the reply's body, as text." })
  @Column.text(nullable)
  responseExcerpt!: string | null;

  @Field(() => String, {
    ...nullable,
    description: 'Null for a 2xx. Such as `http_500`, `timeout` or `blocked:port`.',
  })
  @Column.text(nullable)
  error!: string | null;

  @Field(() => Boolean, {
    description: 'It carried personal data, so no excerpt of the reply is kept.',
  })
  @Column.boolean({ default: false })
  isEnriched!: boolean;
}
