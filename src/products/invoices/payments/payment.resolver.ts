import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { SameScope, Scope } from '../../../kernel/access/directives.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { Cents, Day } from '../../../kernel/graphql/scalars.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { Change, withAmounts } from '../../../kernel/mutations/change.ts';
import { loadMovements } from '../../../platform/payments/ledger.ts';
import { MoneyMovement } from '../../../platform/payments/money-movement.entity.ts';
import { WaysToPay } from '../../../platform/payments/ways-to-pay.ts';
import { loadTenant } from '../../../platform/tenants/current-tenant.ts';
import { describeInvoice } from '../invoices/description.ts';
import { aboutInvoice, Invoice, InvoiceStatus } from '../invoices/invoice.entity.ts';
import { InvoicePayload } from '../invoices/invoice.resolver.ts';
import type { RefundedInvoice } from './pay-invoice.ts';
import { payInvoice, PayInvoiceInput, refundInvoice } from './pay-invoice.ts';
import { invoiceLinks, waysToPayInvoice } from './payer-page.ts';
import { AmountOwed, owedBack, settleOwedBack } from './receive-payment.ts';

@ObjectType({
  simpleResolvers: true,
  description: 'An invoice as its link shows it. Links get forwarded, so it names nobody.',
})
class PayerInvoice {
  @Field(() => String)
  school!: string;

  @Field(() => String)
  code!: string;

  @Field(() => String)
  description!: string;

  @Field(() => InvoiceStatus)
  status!: InvoiceStatus;

  @Field(() => Day)
  dueDate!: string;

  @Field(() => Cents)
  amountCents!: number;

  @Field(() => WaysToPay, { ...nullable, description: "For today's amount, while it is unpaid." })
  waysToPay!: WaysToPay | null;
}

function aboutPayment({ invoice }: InvoicePayload): Subject {
  const { paidCents: amountCents, currency } = invoice;
  return withAmounts(aboutInvoice({ invoice }), [{ amountCents, currency }]);
}

function aboutRefunds({ invoice, refunds }: RefundedInvoice): Subject {
  return withAmounts(aboutInvoice({ invoice }), refunds);
}

@Resolver(() => Invoice)
export class InvoicePaymentResolver {
  @Query(() => PayerInvoice, { complexity: 10_000 })
  @Scope({ role: 'anyone' })
  async payerInvoice(@Ctx() ctx: Context, @Arg('token') token: string): Promise<PayerInvoice> {
    const { visit, row: invoice } = await invoiceLinks.visit(ctx, token, 'read');
    return {
      ...invoice,
      school: (await loadTenant(visit, invoice.tenantId)).name,
      description: describeInvoice(invoice),
      waysToPay: await waysToPayInvoice(visit, invoice),
    };
  }

  @FieldResolver(() => String, {
    ...nullable,
    description: "For today's amount, while it is unpaid and the school has a Pix key.",
  })
  @SameScope()
  async pixCode(@Ctx() ctx: Context, @Root() invoice: Readonly<Invoice>): Promise<string | null> {
    return (await waysToPayInvoice(ctx, invoice))?.pixCode ?? null;
  }

  @FieldResolver(() => String, { description: "The payer's page, which needs no sign-in." })
  @SameScope()
  paymentUrl(@Ctx() ctx: Context, @Root('id') id: string): string {
    return invoiceLinks.urlOf(ctx, id);
  }

  @FieldResolver(() => [MoneyMovement], { description: 'Oldest first.' })
  @Scope({ role: 'viewer' })
  movements(@Ctx() ctx: Context, @Root('id') id: string): Promise<MoneyMovement[]> {
    return loadMovements(ctx, id);
  }

  @FieldResolver(() => [AmountOwed], {
    description: 'What a gateway took twice, after a cancellation, or in another amount.',
  })
  @Scope({ role: 'viewer' })
  owedBack(@Ctx() ctx: Context, @Root() invoice: Readonly<Invoice>): Promise<AmountOwed[]> {
    return owedBack(ctx, invoice);
  }

  @Mutation(() => InvoicePayload, { description: 'Records a payment that staff have seen.' })
  @Scope({ role: 'staff' })
  @Change({ subject: aboutPayment })
  async payInvoice(
    @Ctx() tx: Transaction,
    @Arg('input') input: PayInvoiceInput,
  ): Promise<InvoicePayload> {
    return { invoice: await payInvoice(tx, input) };
  }

  @Mutation(() => InvoicePayload, {
    description: 'Records that money went back. Kermes itself moves none.',
  })
  @Scope({ role: 'staff' })
  @Change({ subject: aboutRefunds })
  refundInvoice(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
    @Arg('amountCents', () => Cents, { ...nullable, description: 'By default, all that is left.' })
    amountCents?: number | null,
  ): Promise<RefundedInvoice> {
    return refundInvoice(tx, id, amountCents);
  }

  @Mutation(() => InvoicePayload, { description: 'Records that `owedBack` has been returned.' })
  @Scope({ role: 'staff' })
  @Change({ subject: aboutRefunds })
  settleOwedBack(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
  ): Promise<RefundedInvoice> {
    return settleOwedBack(tx, id);
  }
}
