import { Field, ObjectType } from 'type-graphql';
import type { Instant } from '../../../kernel/clock.ts';
import type { Services } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { DateTime } from '../../../kernel/graphql/scalars.ts';
import { WaysToPay, waysToPay } from '../../../platform/payments/ways-to-pay.ts';
import type { Tenant } from '../../../platform/tenants/tenant.entity.ts';
import { orderUrl } from '../orders/order-links.ts';
import type { Order } from '../orders/order.entity.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';

@ObjectType({ simpleResolvers: true, description: 'What to tell the buyer so that they can pay.' })
export class PaymentInstructions extends WaysToPay {
  @Field(() => DateTime, nullable)
  payBy!: Instant | null;

  @Field(() => String, {
    description: "The order's page. Give it to the buyer only: it can cancel the order.",
  })
  orderUrl!: string;
}

export function paymentInstructions(
  services: Services,
  order: Order,
  raffle: Raffle,
  tenant: Tenant,
): PaymentInstructions {
  const { totalCents: amountCents, currency, code: reference } = order;
  const url = orderUrl(services, order.id);
  const ways = waysToPay(tenant, { amountCents, currency, reference }, url);
  return { ...ways, payBy: order.expiresAt, orderUrl: url, note: raffle.paymentNote ?? ways.note };
}
