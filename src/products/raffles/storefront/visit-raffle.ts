import { MINUTE } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { notFound } from '../../../kernel/errors.ts';
import { isId } from '../../../kernel/ids.ts';
import { markBrowser, throttleVisitor } from '../../../platform/limits/visitors.ts';
import { visiting } from '../../../platform/tenants/current-tenant.ts';
import { Raffle } from '../raffles/raffle.entity.ts';

/** A published raffle, with a context for acting as a member of the public at its page. */
export async function visitRaffle(
  ctx: Context,
  id: string,
  intent: 'read' | 'change',
): Promise<{ visit: Context; raffle: Raffle }> {
  // A reservation is bounded by what is unpaid instead, so that no refusal or replay counts.
  if (intent === 'read') {
    await throttleVisitor(ctx, 'raffle-pages', { perAddress: 12_000, lengthMs: MINUTE });
    markBrowser(ctx);
  }
  const published = { id, publishedAt: { $ne: null } };
  const raffle = isId(id) && (await ctx.db.acrossTenants.em.findOne(Raffle, published));
  if (!raffle) throw notFound('Raffle');
  return { raffle, visit: await visiting(ctx, raffle.tenantId, intent) };
}
