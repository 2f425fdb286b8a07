import type { Transaction } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import { platformErrors } from '../problems/errors.ts';
import { platformProblems } from '../problems/platform-problems.ts';
import { lockTenant } from '../tenants/current-tenant.ts';
import { Plan } from './plan.entity.ts';

/** The caller's plan. Locks the tenant, so that counting and adding cannot interleave. */
export async function lockPlanWithApi(tx: Transaction): Promise<Plan> {
  const { planId } = await lockTenant(tx);
  const plan = await tx.db.em.findOneOrFail(Plan, { id: planId });
  if (plan.apiAccess) return plan;
  throw new KermesError(platformErrors.plan_feature_required, { feature: 'api_access' });
}

export function requireRoom(
  what: 'endpoints' | 'active keys',
  used: number,
  limit: number | null,
): void {
  if (limit === null || used < limit) return;
  throw new KermesError(platformProblems.planLimit({ what, limit }), { limit, used });
}
