import { isDeepStrictEqual } from 'node:util';
import { Field, InputType } from 'type-graphql';
import { z } from 'zod';
import { withoutUndefined } from '../../kernel/collections.ts';
import type { Transaction } from '../../kernel/context.ts';
import { tenantOf } from '../../kernel/context.ts';
import { nullable } from '../../kernel/database/columns.ts';
import type { Subject } from '../../kernel/mutations/change.ts';
import { line, timeZone, validate } from '../../kernel/validation.ts';
import { PaymentDetails, paymentDetailsRules } from '../payments/payment-details.ts';
import { currentTenant } from './current-tenant.ts';
import { aboutTenant, Tenant } from './tenant.entity.ts';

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

export interface UpdatedTenant {
  tenant: Tenant;
  /** The names of the settings that are not as they were. */
  changed: string[];
}

export async function updateTenant(
  tx: Transaction,
  input: UpdateTenantInput,
): Promise<UpdatedTenant> {
  const id = tenantOf(tx);
  const before = settingsOf(await currentTenant(tx));
  await tx.db.em.nativeUpdate(Tenant, { id }, { id, ...withoutUndefined(validate(rules, input)) });
  const tenant = await currentTenant(tx);
  const changed = Object.entries(settingsOf(tenant))
    .filter(([name, value]) => !isDeepStrictEqual(value ?? null, before[name] ?? null))
    .map(([name]) => name);
  return { tenant, changed };
}

function settingsOf(tenant: Tenant): Record<string, unknown> {
  const { pix, spei, note } = tenant.paymentDetails;
  return { name: tenant.name, timeZone: tenant.timeZone, pix, spei, note };
}

export function aboutSettings({ tenant, changed }: UpdatedTenant): Subject {
  return { ...aboutTenant({ tenant }), facts: { changed } };
}
