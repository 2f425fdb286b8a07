import { Arg, Ctx, Field, ID, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import { addDays, dayIn, startOfDay } from '../../../kernel/calendar.ts';
import type { Context } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { currentTenant } from '../../tenants/current-tenant.ts';
import { findEndpoint } from '../endpoints/find-endpoints.ts';

const DAYS = 7;

@ObjectType({ simpleResolvers: true, description: "Where one day's deliveries stand now." })
class DeliveryDay {
  @Field(() => String, { description: "In the organization's time zone." })
  day!: string;

  @Field(() => Int)
  succeeded!: number;

  @Field(() => Int, { description: 'Pending or being delivered.' })
  waiting!: number;

  @Field(() => Int, { description: 'Failed, abandoned or skipped.' })
  undelivered!: number;
}

@Resolver()
export class DeliveryHealthResolver {
  @Query(() => [DeliveryDay], { complexity: 10_000, description: 'The last seven days.' })
  @Scope({ role: 'owner' })
  async webhookHealth(
    @Ctx() ctx: Context,
    @Arg('endpointId', () => ID) endpointId: string,
  ): Promise<DeliveryDay[]> {
    const { id } = await findEndpoint(ctx, endpointId);
    const { timeZone } = await currentTenant(ctx);
    const today = dayIn(timeZone, ctx.clock.now());
    const days = Array.from({ length: DAYS }, (_, index) => addDays(today, index + 1 - DAYS));
    return ctx.db.query<DeliveryDay>(sql`
      select day, counts.*
      from unnest(
        ${days}::text[],
        ${days.map((day) => startOfDay(day, timeZone))}::timestamptz[],
        ${days.map((day) => startOfDay(addDays(day, 1), timeZone))}::timestamptz[]
      ) as days(day, starts_at, ends_at), lateral (
        select count(*) filter (where status = 'succeeded') as succeeded,
               count(*) filter (where status in ('pending', 'delivering')) as waiting,
               count(*) filter (where status in ('failed', 'abandoned', 'skipped')) as undelivered
        from webhook_deliveries
        where endpoint_id = ${id} and created_at >= starts_at and created_at < ends_at
      ) counts
      order by day`);
  }
}
