import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { actingFor } from '../../../kernel/context.ts';
import type { Context, Services } from '../../../kernel/context.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { isId } from '../../../kernel/ids.ts';
import type { RawRoute } from '../../../kernel/raw-route.ts';
import { isSameSecret } from '../../../kernel/same-secret.ts';
import { platformErrors } from '../../problems/errors.ts';
import { credentialsForCallback } from '../../tenants/credentials.ts';
import type { WhatsAppCredentials } from './cloud-api.ts';
import { WHATSAPP } from './cloud-api.ts';
import type { MessageStatus } from './message.entity.ts';
import { WhatsAppMessage } from './message.entity.ts';

const PATH = '/callbacks/whatsapp/:tenantId';

/** Callbacks come in any order, and a message only moves forward along this list. */
const PROGRESS: MessageStatus[] = ['queued', 'accepted', 'sent', 'failed', 'delivered', 'read'];

const status = z.object({
  status: z.string(),
  biz_opaque_callback_data: z.string().optional(),
  errors: z.array(z.object({ code: z.number() })).optional(),
});
const change = z.object({ value: z.object({ statuses: z.array(status).default([]) }) });
const callback = z.object({ entry: z.array(z.object({ changes: z.array(change) })) });

/** What the owner enters in Meta's webhook settings. */
export function callbackSettings(
  { config, keyring }: Services,
  tenantId: string,
): { callbackUrl: string; verifyToken: string } {
  return {
    callbackUrl: config.publicUrl + PATH.replace(':tenantId', tenantId),
    verifyToken: keyring.digest(`whatsapp ${tenantId}`),
  };
}

export const confirmWhatsAppCallback: RawRoute = {
  method: 'GET',
  path: PATH,
  handle(ctx, { params, query }) {
    const { verifyToken } = callbackSettings(ctx, params.tenantId ?? '');
    if (!isSameSecret(query.get('hub.verify_token') ?? '', verifyToken))
      throw new KermesError(platformErrors.invalid_signature);
    return Promise.resolve({
      headers: { 'Content-Type': 'text/plain' },
      body: query.get('hub.challenge') ?? '',
    });
  },
};

export const receiveWhatsAppStatuses: RawRoute = {
  method: 'POST',
  path: PATH,
  maxBodyBytes: 3 * 1024 * 1024, // The most that Meta sends.
  async handle(ctx, { params: { tenantId = '' }, headers, body }) {
    const { appSecret } = (await credentialsForCallback(
      ctx,
      tenantId,
      WHATSAPP,
    )) as WhatsAppCredentials;
    const expected = `sha256=${createHmac('sha256', appSecret).update(body).digest('hex')}`;
    if (!isSameSecret(String(headers['x-hub-signature-256']), expected))
      throw new KermesError(platformErrors.invalid_signature);

    const entries = callback.safeParse(JSON.parse(body.toString())).data?.entry ?? [];
    const updates = entries
      .flatMap(({ changes }) => changes)
      .flatMap(({ value }) => value.statuses);
    for (const update of updates) await moveOn(actingFor(ctx, tenantId), update);
    return {};
  },
};

async function moveOn({ db }: Context, update: z.infer<typeof status>): Promise<void> {
  const { biz_opaque_callback_data: id = '', errors } = update;
  const reached = PROGRESS.find((each) => each === update.status);
  if (!reached || !isId(id)) return;
  await db.em.nativeUpdate(
    WhatsAppMessage,
    { id, status: { $in: PROGRESS.slice(0, PROGRESS.indexOf(reached)) } },
    { status: reached, error: errors?.[0]?.code.toString() ?? null },
  );
}
