import { Field, ID, InputType } from 'type-graphql';
import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { ifGiven } from '../../../kernel/database/conditions.ts';
import { selectByKey } from '../../../kernel/database/rows.sql.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { notFound } from '../../../kernel/errors.ts';
import { TimeBound } from '../../../kernel/graphql/scalars.ts';
import { isId } from '../../../kernel/ids.ts';
import { loaderById } from '../../../kernel/loader.ts';
import type { Page, PageArgs } from '../../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../../kernel/pagination/paginate.ts';
import { periodEnd, periodStart } from '../../../kernel/time-bounds.ts';
import { id, validate } from '../../../kernel/validation.ts';
import { lockRaffle } from '../raffles/lock-raffle.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import { Order, OrderStatus } from './order.entity.ts';

/** No filter reads a buyer's data: one that did would show what the masks hide. */
@InputType()
export class OrderFilter {
  @Field(() => OrderStatus, nullable)
  status?: OrderStatus | null;

  @Field(() => ID, nullable)
  raffleId?: string | null;

  @Field(() => TimeBound, {
    ...nullable,
    description: 'Created at or after this. A day is in UTC.',
  })
  createdFrom?: string | null;

  @Field(() => TimeBound, {
    ...nullable,
    description: 'Created at or before this. A day counts whole.',
  })
  createdTo?: string | null;

  @Field(() => TimeBound, { ...nullable, description: 'Created or changed at or after this.' })
  updatedSince?: string | null;
}

const filterRules = z.object({ raffleId: id.nullish() });

export function listOrders(
  ctx: Context,
  page: PageArgs,
  filter: OrderFilter,
): Promise<Page<Order>> {
  validate(filterRules, filter);
  return paginate(ctx, Order, page, {
    order: NEWEST_FIRST,
    filter,
    isHot: true,
    where: (row) => [
      ifGiven(filter.status, (status) => row('status', '=', status)),
      ifGiven(filter.raffleId, (raffleId) => row('raffleId', '=', raffleId)),
      ifGiven(filter.createdFrom, (bound) => row('createdAt', '>=', periodStart(bound))),
      ifGiven(filter.createdTo, (bound) => row('createdAt', '<', periodEnd(bound))),
      ifGiven(filter.updatedSince, (bound) => row('updatedAt', '>=', periodStart(bound))),
    ],
  });
}

export const loadOrder = loaderById(Order);

function isCode(text: string): boolean {
  return /^\w{1,20}$/.test(text);
}

/** The orders under the ids or codes as they were given. Unknown ones are left out. */
export async function findOrders(ctx: Context, idsOrCodes: string[]): Promise<Map<string, Order>> {
  const ids = idsOrCodes.filter(isId);
  const codes = idsOrCodes.filter(isCode).map((code) => code.toUpperCase());
  const orders = await ctx.db.em.find(Order, {
    $or: [{ id: { $in: ids } }, { code: { $in: codes } }],
  });
  const found = new Map<string, Order>();
  for (const given of idsOrCodes) {
    const order = orders.find(
      (each) => each.id === given.toLowerCase() || each.code === given.toUpperCase(),
    );
    if (order) found.set(given, order);
  }
  return found;
}

export async function findOrder(ctx: Context, idOrCode: string): Promise<Order> {
  if (isId(idOrCode)) return findOwned(ctx, Order, idOrCode);
  const order = isCode(idOrCode) && (await selectByKey(ctx, Order, 'code', idOrCode.toUpperCase()));
  if (!order) throw notFound('Order');
  return order;
}

/** The order as it is once its raffle is locked. */
export async function lockOrder(
  tx: Transaction,
  idOrCode: string,
): Promise<{ order: Order; raffle: Raffle }> {
  const unlocked = await findOrder(tx, idOrCode);
  const raffle = await lockRaffle(tx, unlocked.raffleId);
  return { raffle, order: await findOrder(tx, unlocked.id) };
}
