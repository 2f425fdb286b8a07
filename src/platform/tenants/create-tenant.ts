import { Field, InputType } from 'type-graphql';
import { z } from 'zod';
import { now } from '../../kernel/clock.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { nullable } from '../../kernel/database/columns.ts';
import { ValidationError } from '../../kernel/errors.ts';
import { ProductName } from '../../kernel/graphql/product-name.ts';
import { newId } from '../../kernel/ids.ts';
import { line, says, timeZone, validate } from '../../kernel/validation.ts';
import { fieldProblems } from '../../wording/field-problems.ts';
import { Plan } from '../plans/plan.entity.ts';
import { savePlan, STANDARD_PLAN } from '../plans/save-plan.ts';
import { platformProblems } from '../problems/platform-problems.ts';
import { COUNTRIES, Country } from './country.ts';
import { Tenant } from './tenant.entity.ts';

@InputType()
export class TenantInput {
  @Field(() => String)
  name!: string;

  @Field(() => Country)
  country!: Country;

  @Field(() => String, { ...nullable, description: "By default, the country's main time zone." })
  timeZone?: string | null;

  @Field(() => String, { ...nullable, description: "A plan's name. By default, `standard`." })
  plan?: string | null;

  @Field(() => [ProductName], { ...nullable, description: 'By default, all of them.' })
  products?: string[] | null;
}

export function productList(ctx: Context): z.ZodType<string[]> {
  const names = ctx.catalog.products.map(({ name }) => name);
  return z
    .array(z.enum(names, says(fieldProblems.among({ names }))))
    .min(1, says(fieldProblems.empty()));
}

export async function createTenant(tx: Transaction, input: TenantInput): Promise<Tenant> {
  const rules = z.object({
    name: line(120),
    country: z.enum(Country, says(platformProblems.unknownCountry())),
    timeZone: timeZone.nullish(),
    plan: line(60).nullish(),
    products: productList(tx).nullish(),
  });
  const given = validate(rules, input);

  const plan = await planNamed(tx, given.plan ?? STANDARD_PLAN);
  const tenant: Tenant = {
    id: newId(),
    name: given.name,
    country: given.country,
    timeZone: given.timeZone ?? COUNTRIES[given.country].timeZone,
    products: given.products ?? tx.catalog.products.map(({ name }) => name),
    enabledApis: [],
    planId: plan.id,
    suspended: false,
    billingRestricted: false,
    paymentDetails: {},
    credentials: {},
    createdAt: now(tx.clock),
  };
  await tx.db.em.insert(Tenant, tenant);
  return tenant;
}

export async function planNamed(tx: Transaction, name: string): Promise<Plan> {
  if (name === STANDARD_PLAN) return savePlan(tx, { name });
  const plan = await tx.db.em.findOne(Plan, { name: name.toLowerCase() });
  if (!plan) throw new ValidationError({ plan: platformProblems.unknownPlan() });
  return plan;
}
