import type { SelectQueryBuilder } from 'kysely';
import { Arg, Ctx, Field, ID, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import { addDays, dayIn, startOfDay } from '../../../kernel/calendar.ts';
import type { Context } from '../../../kernel/context.ts';
import { currentTenant } from '../../tenants/current-tenant.ts';
import { findEndpoint } from '../endpoints/find-endpoints.ts';
import { WebhookDelivery } from './delivery.entity.ts';
import { MISSED } from './requeue.ts';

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
    return days
      .map((day) => selectDay(ctx, id, day, timeZone))
      .reduce((earlier, next) => earlier.unionAll(next))
      .orderBy('day')
      .execute();
  }
}

/** Each day is a range of the endpoint's index, so nothing has to be sorted into groups. */
function selectDay(
  ctx: Context,
  endpointId: string,
  day: string,
  timeZone: string,
): SelectQueryBuilder<{ WebhookDelivery: WebhookDelivery }, 'WebhookDelivery', DeliveryDay> {
  return ctx.db
    .kysely({ WebhookDelivery })
    .selectFrom('WebhookDelivery')
    .select((eb) => [
      eb.val(day).as('day'),
      eb.fn.countAll<number>().filterWhere('status', '=', 'succeeded').as('succeeded'),
      eb.fn.countAll<number>().filterWhere('status', 'in', ['pending', 'delivering']).as('waiting'),
      eb.fn.countAll<number>().filterWhere('status', 'in', MISSED).as('undelivered'),
    ])
    .where('endpointId', '=', endpointId)
    .where('createdAt', '>=', startOfDay(day, timeZone))
    .where('createdAt', '<', startOfDay(addDays(day, 1), timeZone));
}
