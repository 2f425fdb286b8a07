import { Arg, Args, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../kernel/access/directives.ts';
import { now } from '../../kernel/clock.ts';
import type { Context } from '../../kernel/context.ts';
import { findOwned, updateOwned } from '../../kernel/database/tenant-owned.ts';
import type { Page } from '../../kernel/pagination/connection.ts';
import { connectionOf, PageArgs } from '../../kernel/pagination/connection.ts';
import { paginateOwned } from '../../kernel/pagination/keyset.ts';
import { Notification } from './notification.entity.ts';

const NotificationConnection = connectionOf(Notification);

@ObjectType()
class NotificationPayload {
  @Field(() => Notification)
  notification!: Notification;
}

@Resolver()
export class NotificationResolver {
  @Query(() => NotificationConnection, { description: 'Newest first.' })
  @Scope({ role: 'owner' })
  notifications(@Ctx() ctx: Context, @Args() page: PageArgs): Promise<Page<Notification>> {
    return paginateOwned(ctx, Notification, page);
  }

  @Mutation(() => NotificationPayload)
  @Scope({ role: 'owner' })
  async markNotificationRead(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<NotificationPayload> {
    const notification = await findOwned(ctx, Notification, id);
    await updateOwned(ctx, Notification, [notification], {
      readAt: notification.readAt ?? now(ctx.clock),
    });
    return { notification };
  }
}
