import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  ID,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { loaderOfChildren } from '../../../kernel/loader.ts';
import { WhatsAppMessage } from '../../../platform/messages/whatsapp/message.entity.ts';
import { currentTenant } from '../../../platform/tenants/current-tenant.ts';
import { Order } from '../orders/order.entity.ts';
import { clickToChatUrl } from './message-buyers.ts';
import { WORDING } from './templates.ts';

const loadMessages = loaderOfChildren(
  (ctx, ids) =>
    ctx.db.em.find(WhatsAppMessage, { subjectId: { $in: ids } }, { orderBy: { id: 'asc' } }),
  (message) => message.subjectId,
);

@ObjectType({ description: 'A utility template to have Meta approve.' })
class WhatsAppTemplate {
  @Field(() => String)
  name!: string;

  @Field(() => String, { description: 'You may reword it, keeping the five parameters.' })
  body!: string;
}

@Resolver(() => Order)
export class MessageResolver {
  @FieldResolver(() => [WhatsAppMessage], { description: 'Those that went through the Cloud API.' })
  @Scope({ role: 'viewer' })
  messages(@Ctx() ctx: Context, @Root('id') id: string): Promise<WhatsAppMessage[]> {
    return loadMessages(ctx, id);
  }

  @Query(() => String, {
    description: "Opens a chat with the buyer, with the order's message typed in. Logs the access.",
  })
  @Scope({ role: 'staff' })
  clickToChatUrl(@Ctx() ctx: Context, @Arg('orderId', () => ID) orderId: string): Promise<string> {
    return clickToChatUrl(ctx, orderId);
  }

  @Query(() => [WhatsAppTemplate])
  @Scope({ role: 'viewer' })
  async whatsAppTemplates(@Ctx() ctx: Context): Promise<WhatsAppTemplate[]> {
    const { country } = await currentTenant(ctx);
    return Object.entries(WORDING[country]).map(([name, body]) => ({ name, body }));
  }
}
