import type { Context } from '../../kernel/context.ts';
import { notFound } from '../../kernel/errors.ts';
import { Event } from './event.entity.ts';

export async function findEvent(ctx: Context, id: string): Promise<Event> {
  const isWellFormed = /^[\w-]{1,64}$/.test(id);
  const event = isWellFormed && (await ctx.db.em.findOne(Event, { id }));
  if (!event) throw notFound('Event');
  return event;
}
