import { dayIn } from '../../kernel/calendar.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { tenantOf } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import { platformProblems } from '../problems/platform-problems.ts';
import { currentTenant } from '../tenants/current-tenant.ts';
import { DailyUsage } from './daily-usage.entity.ts';
import { Plan } from './plan.entity.ts';
import { QuotaUsage } from './quota-usage.entity.ts';

type Quota = 'gamesPerDay' | 'simulationsPerDay';

/** Plans count by the UTC day. */
export function today(ctx: Context): string {
  return dayIn('UTC', ctx.clock.now());
}

export async function quotaUsed(ctx: Context, quota: Quota): Promise<number> {
  const key = { tenantId: tenantOf(ctx), quota, day: today(ctx) };
  return (await ctx.db.em.findOne(QuotaUsage, key))?.used ?? 0;
}

/** Refuses ahead of costly work. Only `takeQuota` is exact. */
export async function requireQuota(ctx: Context, quota: Quota, wanted: number): Promise<void> {
  await requireWithin(ctx, quota, await quotaUsed(ctx, quota), wanted);
}

/** Takes all of the amount or none. The row's lock orders concurrent takers; a rollback gives it back. */
export async function takeQuota(tx: Transaction, quota: Quota, wanted: number): Promise<void> {
  const { used } = await tx.db
    .kysely({ QuotaUsage })
    .insertInto('QuotaUsage')
    .values({ tenantId: tenantOf(tx), quota, day: today(tx), used: wanted })
    .onConflict((conflict) =>
      conflict
        .columns(['tenantId', 'quota', 'day'])
        .doUpdateSet((row) => ({ used: row('QuotaUsage.used', '+', wanted) })),
    )
    .returning('used')
    .executeTakeFirstOrThrow();
  await requireWithin(tx, quota, used - wanted, wanted);
}

async function requireWithin(
  ctx: Context,
  quota: Quota,
  used: number,
  wanted: number,
): Promise<void> {
  const { planId } = await currentTenant(ctx);
  const limit = (await ctx.db.em.findOneOrFail(Plan, { id: planId }))[quota];
  if (limit === null || used + wanted <= limit) return;
  throw new KermesError(platformProblems.overQuota({ limit, quota, used, wanted }), {
    quota,
    limit,
    used,
    wanted,
  });
}

export async function countEventsToday(ctx: Context): Promise<number> {
  const usage = await ctx.db.em.findOne(DailyUsage, { tenantId: tenantOf(ctx), day: today(ctx) });
  return usage?.events ?? 0;
}
