import { Entity, Index } from '@mikro-orm/decorators/legacy';
import { Field, ObjectType } from 'type-graphql';
import type { Instant } from '../../../kernel/clock.ts';
import { Column, nullable } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import { DateTime } from '../../../kernel/graphql/scalars.ts';
import { User } from '../../accounts/user.entity.ts';
import { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';

export const ConsentEnd = defineEnum('WebhookConsentEnd', [
  'withdrawn',
  'url_changed',
  'endpoint_deleted',
  'superseded',
]);
export type ConsentEnd = Enum<typeof ConsentEnd>;

@Entity({ tableName: 'webhook_consents' })
@Index({ properties: ['endpointId'] })
@ObjectType({
  simpleResolvers: true,
  description:
    "An owner's acceptance of the data processing agreement, for one endpoint at one URL.",
})
export class WebhookConsent extends TenantOwned {
  @References(() => WebhookEndpoint)
  endpointId!: string;

  @References(() => User)
  userId!: string;

  @Field(() => String, { description: 'Of the agreement.' })
  @Column.text()
  version!: string;

  @Field(() => String)
  @Column.text()
  url!: string;

  @Field(() => DateTime, nullable)
  @Column.instant(nullable)
  endedAt!: Instant | null;

  @Field(() => ConsentEnd, nullable)
  @Column.oneOf(ConsentEnd, nullable)
  endReason!: ConsentEnd | null;
}
