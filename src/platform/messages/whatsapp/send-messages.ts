import { DAY, SECOND } from '../../../kernel/clock.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { systemContext, transaction } from '../../../kernel/context.ts';
import { insertRows } from '../../../kernel/database/rows.sql.ts';
import { findOwned, newOwned } from '../../../kernel/database/tenant-owned.ts';
import type { Job } from '../../../kernel/jobs/job.ts';
import { defineJob } from '../../../kernel/jobs/job.ts';
import { tryThrottle } from '../../limits/sliding-window.ts';
import { credentialsOf, isConnected } from '../../tenants/credentials.ts';
import { currentTenant } from '../../tenants/current-tenant.ts';
import type { Tenant } from '../../tenants/tenant.entity.ts';
import { notifyOwners } from '../notify-owners.ts';
import type { WhatsAppCredentials } from './cloud-api.ts';
import { sendTemplate, WHATSAPP } from './cloud-api.ts';
import { WhatsAppMessage } from './message.entity.ts';

/** Meta's default throughput for one number. */
const MESSAGES_PER_SECOND = 80;
/** Meta asks for waits of 4^n seconds. Seven tries take 23 minutes. */
const MAX_TRIES = 7;

interface Queued {
  tenantId: string;
  messageId: string;
}

export type NewMessage = Pick<WhatsAppMessage, 'product' | 'template' | 'subjectId' | 'personId'>;

export const sendWhatsAppMessages: Job<Queued> = defineJob<Queued>({
  name: 'send-whatsapp-messages',
  batchSize: 10,
  concurrency: 4,
  queue: { retryLimit: 5, retryDelay: 10, expireInSeconds: 90 },
  async run({ services }, batch) {
    const results = await Promise.allSettled(
      batch.map((queued) => send(systemContext(services, queued.tenantId), queued)),
    );
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  },
});

/** For a tenant without WhatsApp it writes nothing, so nothing can be shown as sent. */
export async function queueMessages(
  tx: Transaction,
  tenant: Tenant,
  messages: NewMessage[],
): Promise<void> {
  if (!isConnected(tenant, WHATSAPP)) return;
  const rows = messages.map((message) => ({
    ...newOwned(tx),
    ...message,
    status: 'queued' as const,
    tries: 0,
  }));
  await insertRows(tx, WhatsAppMessage, rows);
  await tx.jobs.enqueue(
    tx.db,
    sendWhatsAppMessages,
    rows.map(({ id, tenantId }) => ({ tenantId, messageId: id })),
  );
}

async function send(ctx: Context, queued: Queued): Promise<void> {
  const message = await findOwned(ctx, WhatsAppMessage, queued.messageId);
  if (message.status !== 'queued') return;
  const credentials = credentialsOf(
    ctx,
    await currentTenant(ctx),
    WHATSAPP,
  ) as WhatsAppCredentials | null;
  const content = await ctx.catalog
    .product(message.product)
    .composeMessage?.(ctx, message.template, message.subjectId);
  if (!credentials || !content) return settle(ctx, message, { status: 'cancelled' });

  const throughput = {
    subject: `whatsapp:${message.tenantId}`,
    limit: MESSAGES_PER_SECOND,
    lengthMs: SECOND,
  };
  const wait = await tryThrottle(ctx, throughput);
  if (wait > 0) return ctx.jobs.enqueue(ctx.db, sendWhatsAppMessages, [queued], wait);

  const answer = await sendTemplate(ctx, credentials, {
    id: message.id,
    template: message.template,
    ...content,
  });
  const tries = message.tries + 1;
  await transaction(ctx, async (tx) => {
    if (answer.verdict === 'accepted')
      return settle(tx, message, { status: 'accepted', tries, error: null });
    const isRetried = answer.verdict === 'retry' && tries < MAX_TRIES;
    await settle(tx, message, {
      status: isRetried ? 'queued' : 'failed',
      tries,
      error: answer.error,
    });
    if (isRetried) await tx.jobs.enqueue(tx.db, sendWhatsAppMessages, [queued], 4 ** message.tries);
    if (answer.verdict === 'account') await warnOwners(tx, message, answer.error);
  });
}

/** A callback may have moved the message on before our own write. */
async function settle(
  { db }: Context,
  { id }: WhatsAppMessage,
  changes: Partial<WhatsAppMessage>,
): Promise<void> {
  await db.em.nativeUpdate(WhatsAppMessage, { id, status: 'queued' }, changes);
}

async function warnOwners(
  tx: Transaction,
  { id, tenantId }: WhatsAppMessage,
  code: string,
): Promise<void> {
  const onceADay = { subject: `whatsapp-warning:${tenantId}`, limit: 1, lengthMs: DAY };
  if ((await tryThrottle(tx, onceADay)) > 0) return;
  await notifyOwners(tx, {
    kind: 'whatsapp_failing',
    subjectId: id,
    wording: {
      BR: {
        title: 'O WhatsApp está recusando as mensagens',
        text: `A Meta respondeu com o erro ${code}. Confira o token, a conta e os modelos de mensagem.`,
      },
      MX: {
        title: 'WhatsApp está rechazando los mensajes',
        text: `Meta respondió con el error ${code}. Revisa el token, la cuenta y las plantillas.`,
      },
    },
  });
}
