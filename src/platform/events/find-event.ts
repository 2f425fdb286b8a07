import type { Context } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';
import { isOwn } from '../../kernel/database/tenant-owned.ts';
import { notFound } from '../../kernel/errors.ts';
import { Event } from './event.entity.ts';

export async function findEvent(ctx: Context, id: string): Promise<Event> {
  const isWellFormed = /^[\w-]{1,64}$/.test(id);
  const [event] = isWellFormed
    ? await ctx.db.select(Event, sql`where id = ${id} and ${isOwn(ctx)}`)
    : [];
  if (!event) throw notFound('Event');
  return event;
}
