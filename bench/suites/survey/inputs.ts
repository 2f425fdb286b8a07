import { randomUUID } from 'node:crypto';
import { cpfOf } from '../../../scripts/made-up-cpf.ts';
import { catalog } from '../../../src/app.ts';
import { fromNow, HOUR, SECOND } from '../../../src/kernel/clock.ts';
import { present, range } from '../../../src/kernel/collections.ts';
import { tenantOf } from '../../../src/kernel/context.ts';
import { issueLink } from '../../../src/platform/accounts/one-time-links.ts';
import { invoiceLinks } from '../../../src/products/invoices/payments/payer-page.ts';
import { orderToken } from '../../../src/products/raffles/orders/order-links.ts';
import type { Stage } from '../../support/stage.ts';
import { SLUG } from '../bulk/wallet.ts';
import type { Filled } from './fill.ts';

/** By root field, the values that it needs in place of the general samples. */
export type Inputs = (id: string) => Partial<Record<string, object>>;

let people = 1_000_000;

export async function inputsFor(
  { ctx, demo }: Stage,
  { largest, receiverUrl }: Filled,
  uploadId: string,
): Promise<Inputs> {
  const colleague = { tenantId: tenantOf(ctx), email: 'colleague@example.com' };
  const tokenIn = (link: string): string => new URL(link).hash.slice(1);
  const invitation = await issueLink(ctx, 'invitation', HOUR, { ...colleague, role: 'staff' });
  const reset = await issueLink(ctx, 'reset', HOUR, colleague);
  const { password } = demo.owner;
  const secret = randomUUID();
  const url = `${receiverUrl}/`;
  const person = { name: 'Ana Exemplo', document: cpfOf(++people) };
  const { version } = present(catalog.product('invoices').enrichment).agreement;

  return (id) => {
    const asBuyer = { token: orderToken(ctx, id) };
    const bet = { lottery: SLUG, numbers: range(1, 15) };
    const file = { uploadId, dryRun: true };
    return {
      acceptDataAgreement: { url, version },
      acceptInvitation: { token: tokenIn(invitation), password },
      buildWheel: { numbers: range(1, 12), hits: 3 },
      buyerOrder: asBuyer,
      buyerSupportTickets: asBuyer,
      cancelAsBuyer: asBuyer,
      changePassword: { currentPassword: password, newPassword: password },
      checkBet: { ...bet, gameId: null },
      commitToContest: { contest: { name: 'Sorteo Mayor 1', drawsAt: fromNow(ctx.clock, SECOND) } },
      connectGateway: { secretKey: secret, webhookSecret: secret },
      connectWhatsApp: { phoneNumberId: '123456', accessToken: secret, appSecret: secret },
      createApiKey: { scopes: ['orders:read'] },
      createGame: bet,
      createLabProject: { lottery: SLUG, walletId: largest.wallets },
      createPayer: person,
      createRaffle: { numberCount: 100 },
      createStudent: { document: null },
      createTenant: { ownerEmail: 'owner@example.com' },
      createTuitionPlan: { firstPeriod: '2098-01', lastPeriod: '2098-12' },
      createWebhookEndpoint: { url, product: 'LOTTERIES' },
      importGames: { ...file, lottery: SLUG },
      importInvoices: file,
      importSales: file,
      lotteryDraw: { slug: SLUG },
      lotteryDraws: { slug: SLUG },
      lotteryStatistics: { slug: SLUG },
      openBuyerSupportTicket: asBuyer,
      payerInvoice: { token: invoiceLinks.tokenOf(ctx, id) },
      recoverWebhookEndpoint: { since: fromNow(ctx.clock, -HOUR) },
      resetPassword: { token: tokenIn(reset), password },
      setMaintenance: { on: false },
      signIn: demo.owner,
      updatePayer: { document: undefined },
      updateStudent: { document: undefined, payerId: undefined },
    };
  };
}
