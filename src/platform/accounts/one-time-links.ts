import { fromNow, now } from '../../kernel/clock.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';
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
  await ctx.db.insert(OneTimeLink, [
    { id: ctx.keyring.digest(token), purpose, expiresAt, ...grant },
  ]);
  return `${ctx.config.publicUrl}/${purpose}#${token}`;
}

/** Uses the link up, unless the transaction rolls back. */
export async function redeemLink(
  tx: Transaction,
  purpose: LinkPurpose,
  token: string,
): Promise<OneTimeLink> {
  const [link] = await tx.db.query<OneTimeLink>(sql`
    delete from one_time_links
    where id = ${tx.keyring.digest(token)} and purpose = ${purpose} and expires_at > ${now(tx.clock)}
    returning ${tx.db.table(OneTimeLink).columns}`);
  if (!link) throw new KermesError(errors.invalid_token);
  return link;
}
