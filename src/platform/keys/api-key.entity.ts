import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, Int, ObjectType } from 'type-graphql';
import type { Instant } from '../../kernel/clock.ts';
import { Column, nullable } from '../../kernel/database/columns.ts';
import { TenantOwned } from '../../kernel/database/tenant-owned.ts';
import { DateTime } from '../../kernel/graphql/scalars.ts';
import { BelongsToTenant } from '../tenants/belongs-to-tenant.ts';

@Entity({ tableName: 'api_keys' })
@BelongsToTenant()
@Index({ properties: ['tenantId', 'createdAt', 'id'] })
@ObjectType({ simpleResolvers: true })
export class ApiKey extends TenantOwned {
  @Field(() => String)
  @Column.text()
  name!: string;

  @Field(() => String, { description: 'The REST API that the key belongs to.' })
  @Column.text()
  surface!: string;

  @Field(() => String, { description: 'The start of the secret, to tell keys apart.' })
  @Column.text()
  prefix!: string;

  @Column.text({ unique: true })
  digest!: string;

  /** The secret from before the last rotation, which works until `graceEndsAt`. */
  @Column.text({ ...nullable, unique: true })
  previousDigest!: string | null;

  @Field(() => DateTime, { ...nullable, description: 'When the previous secret stops working.' })
  @Column.instant(nullable)
  graceEndsAt!: Instant | null;

  @Field(() => [String])
  @Column.texts()
  scopes!: string[];

  @Field(() => Int, { ...nullable, description: "Null is the plan's limit." })
  @Column.integer(nullable)
  rateLimitPerMinute!: number | null;

  @Field(() => DateTime, nullable)
  @Column.instant(nullable)
  expiresAt!: Instant | null;

  @Field(() => DateTime, nullable)
  @Column.instant(nullable)
  revokedAt!: Instant | null;

  @Field(() => DateTime, { ...nullable, description: 'Accurate to a minute.' })
  @Column.instant(nullable)
  lastUsedAt!: Instant | null;
}
