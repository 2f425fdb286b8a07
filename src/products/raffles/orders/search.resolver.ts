import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Args, Ctx, ID, Info, Query, Resolver } from 'type-graphql';
import { z } from 'zod';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { sql, when } from '../../../kernel/database/sql.ts';
import { findOwned, isOwn } from '../../../kernel/database/tenant-owned.ts';
import { line, validate } from '../../../kernel/validation.ts';
import { disclose } from '../../../platform/privacy/disclosures.ts';
import { normalizePhone } from '../../../platform/privacy/phone.ts';
import { currentTenant } from '../../../platform/tenants/current-tenant.ts';
import { BUYER, IncludeBuyerArgs } from '../buyers/buyer-details.ts';
import { buyerWithPhone } from '../buyers/identify-buyer.ts';
import { Raffle } from '../raffles/raffle.entity.ts';
import { Order } from './order.entity.ts';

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
    @Args() _readByTheGuard: IncludeBuyerArgs,
    @Arg('text') typed: string,
    @Arg('raffleId', () => ID, nullable) raffleId?: string | null,
  ): Promise<Order[]> {
    const raffle = raffleId ? await findOwned(ctx, Raffle, raffleId) : null;
    const { text } = validate(z.object({ text: line(60) }), { text: typed });
    const number = /^0*\d{1,9}$/.test(text) ? Number(text) : null;
    const phone = normalizePhone(text, (raffle ?? (await currentTenant(ctx))).country);
    const buyer = phone ? await buyerWithPhone(ctx, phone) : undefined;
    const buyerId = buyer && disclose(ctx, BUYER, buyer.id, info) ? buyer.id : null;

    return ctx.db.select(
      Order,
      sql`where id in (
        select id from orders where code = ${text.toUpperCase()} and ${isOwn(ctx)}
        union all select id from orders where buyer_id = ${buyerId}
        union all select order_id from held_numbers
          where number = ${number} and raffle_id = any(array(select id from raffles where ${isOwn(ctx)}))
      ) ${when(raffle, ({ id }) => sql`and raffle_id = ${id}`)}
      order by created_at desc limit 100`,
    );
  }
}
