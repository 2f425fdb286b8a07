import { Field, ObjectType } from 'type-graphql';
import { nullable } from '../../kernel/database/columns.ts';
import { Cents, Currency } from '../../kernel/graphql/scalars.ts';
import { Tenant } from '../tenants/tenant.entity.ts';
import { GatewayName } from './gateways/gateway.ts';
import { connectedGateways } from './gateways/gateways.ts';
import { SpeiAccount } from './payment-details.ts';
import { pixCode } from './pix-code.ts';

@ObjectType({ simpleResolvers: true })
class CheckoutLink {
  @Field(() => GatewayName)
  gateway!: GatewayName;

  @Field(() => String, { description: "Leads to the gateway's page for this payment." })
  url!: string;
}

@ObjectType({ simpleResolvers: true, description: 'What someone needs in order to pay.' })
export class WaysToPay {
  @Field(() => Cents)
  amountCents!: number;

  @Field(() => Currency)
  currency!: string;

  @Field(() => String, { description: 'To quote with the payment.' })
  reference!: string;

  @Field(() => SpeiAccount, nullable)
  spei!: SpeiAccount | null;

  @Field(() => String, {
    ...nullable,
    description: 'A Pix BR Code, to paste or to show as a QR code.',
  })
  pixCode!: string | null;

  @Field(() => [CheckoutLink])
  checkouts!: CheckoutLink[];

  @Field(() => String, { ...nullable, description: "The organization's own words." })
  note!: string | null;
}

/** `url` is the link of what is being paid. */
export function waysToPay(
  tenant: Tenant,
  { amountCents, currency, reference }: Pick<WaysToPay, 'amountCents' | 'currency' | 'reference'>,
  url: string,
): WaysToPay {
  const { spei, pix, note = null } = tenant.paymentDetails;
  return {
    amountCents,
    currency,
    reference,
    spei: spei && currency === 'MXN' ? spei : null,
    pixCode: pix && currency === 'BRL' ? pixCode({ ...pix, amountCents, reference }) : null,
    checkouts: connectedGateways(tenant).map((gateway) => ({
      gateway,
      url: `${url}/pay/${gateway}`,
    })),
    note,
  };
}
