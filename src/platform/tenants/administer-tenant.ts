import { Field, ID, InputType } from 'type-graphql';
import { z } from 'zod';
import { Catalog } from '../../kernel/catalog.ts';
import { withoutUndefined } from '../../kernel/collections.ts';
import type { Transaction } from '../../kernel/context.ts';
import { nullable } from '../../kernel/database/columns.ts';
import { notFound } from '../../kernel/errors.ts';
import { ProductName } from '../../kernel/graphql/product-name.ts';
import { isId } from '../../kernel/ids.ts';
import { line, says, validate } from '../../kernel/validation.ts';
import { fieldProblems } from '../../wording/field-problems.ts';
import { planNamed, productList } from './create-tenant.ts';
import { Tenant } from './tenant.entity.ts';

@InputType({ description: 'A field that is left out keeps its value.' })
export class AdministerTenantInput {
  @Field(() => ID)
  id!: string;

  @Field(() => String, { ...nullable, description: "A plan's name." })
  plan?: string;

  @Field(() => Boolean, nullable)
  suspended?: boolean;

  @Field(() => Boolean, nullable)
  billingRestricted?: boolean;

  @Field(() => [ProductName], nullable)
  products?: string[];

  @Field(() => [String], { ...nullable, description: 'Such as `lottery`, for `/api/v1`.' })
  enabledApis?: string[];
}

export function optInApis({ surfaces }: Catalog): string[] {
  return surfaces.filter(({ optInFor }) => optInFor).map(({ name }) => name);
}

/** The operator's settings for a tenant. Nothing caches them, so the next request sees them. */
export async function administerTenant(
  tx: Transaction,
  input: AdministerTenantInput,
): Promise<Tenant> {
  const optional = optInApis(tx.catalog);
  const rules = z.object({
    enabledApis: z
      .array(z.enum(optional, says(fieldProblems.among({ names: optional }))))
      .optional(),
    plan: line(60).optional(),
    suspended: z.boolean().optional(),
    billingRestricted: z.boolean().optional(),
    products: productList(tx).optional(),
  });
  const { plan, ...changes } = validate(rules, input);

  const tenant = isId(input.id) ? await tx.db.em.findOne(Tenant, { id: input.id }) : null;
  if (!tenant) throw notFound('Tenant');
  const planId = plan ? (await planNamed(tx, plan)).id : tenant.planId;
  const given = { ...withoutUndefined(changes), planId };
  await tx.db.em.nativeUpdate(Tenant, { id: tenant.id }, given);
  return { ...tenant, ...given };
}
