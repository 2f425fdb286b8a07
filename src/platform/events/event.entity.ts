import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, ID, ObjectType } from 'type-graphql';
import type { Instant } from '../../kernel/clock.ts';
import { Column, nullable } from '../../kernel/database/columns.ts';
import { ProductName } from '../../kernel/graphql/product-name.ts';
import { DateTime } from '../../kernel/graphql/scalars.ts';
import { BelongsToTenant } from '../tenants/belongs-to-tenant.ts';

@Entity({ tableName: 'events' })
@BelongsToTenant()
@Index({ properties: ['tenantId', 'createdAt', 'id'] })
@Index({ properties: ['tenantId', 'position'] })
@ObjectType({ simpleResolvers: true, description: 'A fact, written in the same transaction.' })
export class Event {
  /** Spelled by the product's dialect. */
  @Field(() => ID)
  @Column.text({ primary: true })
  id!: string;

  @Column.uuid({ primary: true })
  tenantId!: string;

  @Field(() => ProductName)
  @Column.text()
  product!: string;

  @Field(() => String)
  @Column.text()
  type!: string;

  /** The envelope as text, so that every attempt sends the same bytes. */
  @Column.text()
  body!: string;

  @Field(() => Boolean, { description: 'A test or a ping, for one endpoint only.' })
  @Column.boolean()
  isTest!: boolean;

  /** Of the request that caused it, if that was traced. */
  @Column.text({ ...nullable, lazy: true })
  traceParent!: string | null;

  /** Its place in the feed. A trigger sets it. */
  @Column.bigint()
  position!: number;

  @Field(() => DateTime)
  @Column.instant()
  createdAt!: Instant;
}
