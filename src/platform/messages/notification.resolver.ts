import { Arg, Args, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../kernel/access/directives.ts';
import { now } from '../../kernel/clock.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { findOwned, updateOwned } from '../../kernel/database/tenant-owned.ts';
import { Change } from '../../kernel/mutations/change.ts';
import type { Subject } from '../../kernel/mutations/change.ts';
import type { Page } from '../../kernel/pagination/connection.ts';
import { connectionOf, PageArgs } from '../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../kernel/pagination/paginate.ts';
import { Notification } from './notification.entity.ts';

const NotificationConnection = connectionOf(Notification);

@ObjectType()
class NotificationPayload {
  @Field(() => Notification)
  notification!: Notification;
}

function aboutNotification({ notification }: NotificationPayload): Subject {
  return { type: 'Notification', id: notification.id, name: notification.title };
}

@Resolver()
export class NotificationResolver {
  @Query(() => NotificationConnection, { description: 'Newest first.' })
  @Scope({ role: 'owner' })
  notifications(@Ctx() ctx: Context, @Args() page: PageArgs): Promise<Page<Notification>> {
    return paginate(ctx, Notification, page, { order: NEWEST_FIRST });
  }

  @Mutation(() => NotificationPayload)
  @Scope({ role: 'owner' })
  @Change({ subject: aboutNotification })
  async markNotificationRead(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
  ): Promise<NotificationPayload> {
    const notification = await findOwned(tx, Notification, id);
    await updateOwned(tx, Notification, [notification], {
      readAt: notification.readAt ?? now(tx.clock),
    });
    return { notification };
  }
}
