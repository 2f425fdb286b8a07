import { present } from '../../kernel/collections.ts';
import type { Context } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';
import type { Sql } from '../../kernel/database/sql.ts';
export interface WindowState {
  /** How many of the wanted uses fit. The others take nothing from the window. */
  granted: number;
  /** Uses in the window, with the granted ones. */
  used: number;
  /** When the oldest use leaves the window. */
  resetAt: number;
  /** When one more use will fit. */
  retryAt: number;
}

interface WindowRequest {
  subject: Sql;
  wanted: Sql;
  limit: Sql;
  lengthMs: number;
  nowMs: number;
}

/** A one-row table of `WindowState`, for use inside a larger statement. */
export function takeFromWindow({ subject, wanted, limit, lengthMs, nowMs }: WindowRequest): Sql {
  return sql`take_from_window(${subject}, ${wanted}, ${limit}, ${lengthMs}, ${nowMs})
    as taken(granted, used, "resetAt", "retryAt")`;
}

/** Takes one use from a window, if it has room. */
export async function takeOne(
  ctx: Context,
  { subject, limit, lengthMs }: { subject: string; limit: number; lengthMs: number },
  nowMs: number,
): Promise<WindowState> {
  const request = {
    subject: sql`${subject}`,
    wanted: sql`1`,
    limit: sql`${limit}`,
    lengthMs,
    nowMs,
  };
  const [state] = await ctx.db.sql.query<WindowState>(
    sql`select * from ${takeFromWindow(request)}`,
  );
  return present(state);
}
