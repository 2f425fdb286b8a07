import { fromNow, now } from '../../kernel/clock.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import { randomToken } from '../../kernel/ids.ts';
import { errors } from '../../wording/errors.ts';
import type { LinkPurpose } from './one-time-link.entity.ts';
import { OneTimeLink } from './one-time-link.entity.ts';

type Grant = Partial<Pick<OneTimeLink, 'tenantId' | 'email' | 'role'>>;

/** Returns the URL. The token is its fragment, which browsers send to no server or log. */
export async function issueLink(
  ctx: Context,
  purpose: LinkPurpose,
  lifetimeMs: number,
  grant: Grant = {},
): Promise<string> {
  const token = randomToken();
  const expiresAt = fromNow(ctx.clock, lifetimeMs);
  await ctx.db.em.insert(OneTimeLink, {
    id: ctx.keyring.digest(token),
    purpose,
    expiresAt,
    ...grant,
  });
  return `${ctx.config.publicUrl}/${purpose}#${token}`;
}

/** A link that can still be used. It tells which tenant it is for, so it is looked for in all. */
export async function findLink(
  ctx: Context,
  purpose: LinkPurpose,
  token: string,
): Promise<OneTimeLink> {
  const usable = { id: ctx.keyring.digest(token), purpose, expiresAt: { $gt: now(ctx.clock) } };
  const link = await ctx.db.acrossTenants.em.findOne(OneTimeLink, usable);
  if (!link) throw new KermesError(errors.invalid_token);
  return link;
}

/** Uses the link up, unless the transaction rolls back. */
export async function redeemLink(tx: Transaction, { id }: OneTimeLink): Promise<void> {
  const deleted = await tx.db.acrossTenants.em.nativeDelete(OneTimeLink, { id });
  if (deleted === 0) throw new KermesError(errors.invalid_token);
}
