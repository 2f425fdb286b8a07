import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Args, Ctx, ID, Info, Query, Resolver } from 'type-graphql';
import { z } from 'zod';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { line, validate } from '../../../kernel/validation.ts';
import { disclose } from '../../../platform/privacy/disclosures.ts';
import { normalizePhone } from '../../../platform/privacy/phone.ts';
import { currentTenant } from '../../../platform/tenants/current-tenant.ts';
import { BUYER, IncludeBuyerArgs } from '../buyers/buyer-details.ts';
import { buyerWithPhone } from '../buyers/identify-buyer.ts';
import { HeldNumber } from '../numbers/held-number.entity.ts';
import { Raffle } from '../raffles/raffle.entity.ts';
import { Order } from './order.entity.ts';

/** What the typed text could stand for. */
interface Clues {
  code: string;
  buyerId: string | null;
  number: number | null;
}

@Resolver()
export class OrderSearchResolver {
  @Query(() => [Order], {
    complexity: 5000,
    description:
      'Up to 100 orders, newest first, by code or by a number they hold. With `include`, also by ' +
      'phone, which is logged as an access to that buyer.',
  })
  @Scope({ role: 'viewer' })
  async searchOrders(
    @Ctx() ctx: Context,
    @Info() info: GraphQLResolveInfo,
    @Args() _include: IncludeBuyerArgs,
    @Arg('text') typed: string,
    @Arg('raffleId', () => ID, nullable) raffleId?: string | null,
  ): Promise<Order[]> {
    const raffle = raffleId ? await findOwned(ctx, Raffle, raffleId) : null;
    const { text } = validate(z.object({ text: line(60) }), { text: typed });
    const number = /^0*\d{1,9}$/.test(text) ? Number(text) : null;
    const phone = normalizePhone(text, (raffle ?? (await currentTenant(ctx))).country);
    const buyer = phone ? await buyerWithPhone(ctx, phone) : undefined;
    const buyerId = buyer && disclose(ctx, BUYER, buyer.id, info) ? buyer.id : null;

    return findMatching(ctx, { code: text.toUpperCase(), buyerId, number }, raffle);
  }
}

/** Each clue has an index of its own, which one condition with `or` would not use. */
function findMatching(
  ctx: Context,
  { code, buyerId, number }: Clues,
  raffle: Raffle | null,
): Promise<Order[]> {
  const db = ctx.db.kysely({ Order, HeldNumber, Raffle });
  const orderIds = db.selectFrom('Order').select('id');
  let matching = orderIds.where('code', '=', code);
  if (buyerId) matching = matching.unionAll(orderIds.where('buyerId', '=', buyerId));
  if (number !== null) {
    const raffleIds = db.fn<string[]>('array', [db.selectFrom('Raffle').select('id')]);
    const holders = db
      .selectFrom('HeldNumber')
      .select('orderId as id')
      .where('number', '=', number)
      .where('raffleId', '=', db.fn.any(raffleIds));
    matching = matching.unionAll(holders);
  }

  let orders = db.selectFrom('Order').selectAll().where('id', 'in', matching);
  if (raffle) orders = orders.where('raffleId', '=', raffle.id);
  return orders.orderBy('createdAt', 'desc').limit(100).execute();
}
