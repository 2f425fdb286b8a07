import { Entity } from '@mikro-orm/decorators/legacy';
import { Field, ID, ObjectType } from 'type-graphql';
import { Scope } from '../../kernel/access/directives.ts';
import type { Instant } from '../../kernel/clock.ts';
import { Column } from '../../kernel/database/columns.ts';
import { References } from '../../kernel/database/references.ts';
import { ProductName } from '../../kernel/graphql/product-name.ts';
import { DateTime } from '../../kernel/graphql/scalars.ts';
import type { Subject } from '../../kernel/mutations/change.ts';
import { PaymentDetails } from '../payments/payment-details.ts';
import { Plan } from '../plans/plan.entity.ts';
import { Country } from './country.ts';

@Entity({ tableName: 'tenants' })
@ObjectType({ simpleResolvers: true, description: 'An organization. It sees only its own data.' })
export class Tenant {
  @Field(() => ID)
  @Column.uuid({ primary: true })
  id!: string;

  @Field(() => String)
  @Column.text()
  name!: string;

  @Field(() => Country)
  @Column.oneOf(Country)
  country!: Country;

  @Field(() => String)
  @Column.text()
  timeZone!: string;

  @Field(() => [ProductName])
  @Column.texts()
  products!: string[];

  @Field(() => [String], {
    description: 'Of the REST APIs that are off by default, those that are on.',
  })
  @Column.texts({ defaultRaw: "'{}'" })
  enabledApis!: string[];

  @References(() => Plan)
  planId!: string;

  @Field(() => Boolean, { description: 'Its keys and members are refused.' })
  @Column.boolean()
  suspended!: boolean;

  @Field(() => Boolean, { description: 'It can read, but takes no new orders.' })
  @Column.boolean()
  billingRestricted!: boolean;

  @Field(() => PaymentDetails)
  @Scope({ role: 'viewer' })
  @Column.json()
  paymentDetails!: PaymentDetails;

  /** Sealed by the keyring, under each outside service's name. */
  @Column.json()
  credentials!: Record<string, string>;

  @Field(() => DateTime)
  @Column.instant()
  createdAt!: Instant;
}

export function aboutTenant({ tenant }: { tenant: Tenant }): Subject {
  return { type: 'Tenant', id: tenant.id, name: tenant.name, tenantId: tenant.id };
}
