import { endOfDay } from '../../../kernel/calendar.ts';
import type { Context } from '../../../kernel/context.ts';
import type { WebPage } from '../../../kernel/page.ts';
import { checkoutRoute } from '../../../platform/payments/gateways/open-checkout.ts';
import { WaysToPay, waysToPay } from '../../../platform/payments/ways-to-pay.ts';
import { loadTenant } from '../../../platform/tenants/current-tenant.ts';
import { defineLinks } from '../../../platform/tenants/links.ts';
import { describeInvoice } from '../invoices/description.ts';
import { Invoice, UNPAID } from '../invoices/invoice.entity.ts';
import { amountDueOn, schoolToday } from '../invoices/late-charges.ts';
import { INVOICES } from '../product.ts';

export const invoiceLinks = defineLinks('invoice', Invoice, '/i');
export const payerPage: WebPage = { path: '/i/:token', app: 'buyer' };

/** For today's amount. Null unless the invoice is unpaid. */
export async function waysToPayInvoice(ctx: Context, invoice: Invoice): Promise<WaysToPay | null> {
  if (!UNPAID.includes(invoice.status)) return null;
  const { totalCents } = amountDueOn(invoice, await schoolToday(ctx));
  const bill = { amountCents: totalCents, currency: invoice.currency, reference: invoice.code };
  const ways = waysToPay(
    await loadTenant(ctx, invoice.tenantId),
    bill,
    invoiceLinks.urlOf(ctx, invoice.id),
  );
  // Free text stays inside, and that note is written for a raffle's buyers.
  return { ...ways, note: null };
}

export const goToInvoiceCheckout = checkoutRoute('/i', async (ctx, token) => {
  const { visit, row: invoice } = await invoiceLinks.visit(ctx, token, 'change');
  const returnUrl = invoiceLinks.urlOf(ctx, invoice.id);
  if (!UNPAID.includes(invoice.status)) return { visit, returnUrl, bill: null };

  const day = await schoolToday(visit);
  const { timeZone } = await loadTenant(visit, invoice.tenantId);
  const lastDayAtThisAmount = invoice.dueDate > day ? invoice.dueDate : day;
  const bill = {
    product: INVOICES,
    subjectId: invoice.id,
    title: `${describeInvoice(invoice)} · ${invoice.code}`,
    amountCents: amountDueOn(invoice, day).totalCents,
    currency: invoice.currency,
    payBy: endOfDay(lastDayAtThisAmount, timeZone),
  };
  return { visit, returnUrl, bill };
});
