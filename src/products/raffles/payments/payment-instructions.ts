import { Field, ObjectType } from 'type-graphql';
import type { Instant } from '../../../kernel/clock.ts';
import type { Services } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { Cents, Currency, DateTime } from '../../../kernel/graphql/scalars.ts';
import { GatewayName } from '../../../platform/payments/gateways/gateway.ts';
import { connectedGateways } from '../../../platform/payments/gateways/gateways.ts';
import { SpeiAccount } from '../../../platform/payments/payment-details.ts';
import { pixCode } from '../../../platform/payments/pix-code.ts';
import type { Tenant } from '../../../platform/tenants/tenant.entity.ts';
import { orderUrl } from '../orders/order-links.ts';
import type { Order } from '../orders/order.entity.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';

@ObjectType({ simpleResolvers: true })
class CheckoutLink {
  @Field(() => GatewayName)
  gateway!: GatewayName;

  @Field(() => String, { description: "Leads to the gateway's page for this order." })
  url!: string;
}

@ObjectType({ simpleResolvers: true, description: 'What to tell the buyer so that they can pay.' })
export class PaymentInstructions {
  @Field(() => Cents)
  amountCents!: number;

  @Field(() => Currency)
  currency!: string;

  @Field(() => String, { description: 'To quote with the payment.' })
  reference!: string;

  @Field(() => DateTime, nullable)
  payBy!: Instant | null;

  @Field(() => String, {
    description: "The order's page. Give it to the buyer only: it can cancel the order.",
  })
  orderUrl!: string;

  @Field(() => SpeiAccount, nullable)
  spei!: SpeiAccount | null;

  @Field(() => String, {
    ...nullable,
    description: 'A Pix BR Code, to paste or to show as a QR code.',
  })
  pixCode!: string | null;

  @Field(() => [CheckoutLink])
  checkouts!: CheckoutLink[];

  @Field(() => String, { ...nullable, description: "The organizer's own words." })
  note!: string | null;
}

export function paymentInstructions(
  services: Services,
  order: Order,
  raffle: Raffle,
  tenant: Tenant,
): PaymentInstructions {
  const { totalCents: amountCents, currency, code: reference } = order;
  const { spei, pix, note } = tenant.paymentDetails;
  const url = orderUrl(services, order.id);
  return {
    amountCents,
    currency,
    reference,
    payBy: order.expiresAt,
    orderUrl: url,
    spei: spei && currency === 'MXN' ? spei : null,
    pixCode: pix && currency === 'BRL' ? pixCode({ ...pix, amountCents, reference }) : null,
    checkouts: connectedGateways(tenant).map((gateway) => ({
      gateway,
      url: `${url}/pay/${gateway}`,
    })),
    note: raffle.paymentNote ?? note ?? null,
  };
}
