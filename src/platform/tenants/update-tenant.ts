import { Field, InputType } from 'type-graphql';
import { z } from 'zod';
import type { Context } from '../../kernel/context.ts';
import { tenantOf, transaction } from '../../kernel/context.ts';
import { nullable } from '../../kernel/database/columns.ts';
import { sql } from '../../kernel/database/sql.ts';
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

export function updateTenant(ctx: Context, input: UpdateTenantInput): Promise<Tenant> {
  const changes = { id: tenantOf(ctx), ...validate(rules, input) };
  return transaction(ctx, async (tx) => {
    await tx.db.query(sql`${tx.db.table(Tenant).update(changes)} where id = ${changes.id}`);
    return currentTenant(tx);
  });
}
