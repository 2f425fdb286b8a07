import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, ObjectType } from 'type-graphql';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import { ProductName } from '../../../kernel/graphql/product-name.ts';
import { BelongsToTenant } from '../../tenants/belongs-to-tenant.ts';

export const EndpointStatus = defineEnum('WebhookEndpointStatus', ['active']);
export type EndpointStatus = Enum<typeof EndpointStatus>;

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

  /** Sealed by the keyring. */
  @Column.text()
  secret!: string;
}
