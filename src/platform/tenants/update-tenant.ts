import { Field, InputType } from 'type-graphql';
import { z } from 'zod';
import { withoutUndefined } from '../../kernel/collections.ts';
import type { Transaction } from '../../kernel/context.ts';
import { tenantOf } from '../../kernel/context.ts';
import { nullable } from '../../kernel/database/columns.ts';
import { line, timeZone, validate } from '../../kernel/validation.ts';
import { PaymentDetails, paymentDetailsRules } from '../payments/payment-details.ts';
import { currentTenant } from './current-tenant.ts';
import { Tenant } from './tenant.entity.ts';

@InputType({ description: 'A field that is left out keeps its value.' })
export class UpdateTenantInput {
  @Field(() => String, nullable)
  name?: string;

  @Field(() => String, nullable)
  timeZone?: string;

  @Field(() => PaymentDetails, { ...nullable, description: 'Replaces them all.' })
  paymentDetails?: PaymentDetails;
}

const rules = z.object({
  name: line(120).optional(),
  timeZone: timeZone.optional(),
  paymentDetails: paymentDetailsRules.optional(),
});

export async function updateTenant(tx: Transaction, input: UpdateTenantInput): Promise<Tenant> {
  const id = tenantOf(tx);
  await tx.db.em.nativeUpdate(Tenant, { id }, { id, ...withoutUndefined(validate(rules, input)) });
  return currentTenant(tx);
}
