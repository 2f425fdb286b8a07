import { SECOND } from '../../../kernel/clock.ts';
import type { Services } from '../../../kernel/context.ts';

export const WHATSAPP = 'whatsapp';

export interface WhatsAppCredentials {
  phoneNumberId: string;
  accessToken: string;
  /** Signs Meta's status callbacks. */
  appSecret: string;
  language: string;
}

export interface TemplateMessage {
  id: string;
  to: string;
  template: string;
  parameters: string[];
}

export type Answer =
  | { verdict: 'accepted' }
  /** `account` is a failure that every message will meet until the owner acts. */
  | { verdict: 'retry' | 'failed' | 'account'; error: string };

/** Outages, and the limits of an app, an account, a number's throughput and one recipient. */
const PASSING_CODES = [1, 2, 4, 80_007, 130_429, 131_000, 131_016, 131_056, 131_057, 133_004];
/** The token, permissions, a blocked or unpaid account, and a missing or paused template. */
const ACCOUNT_CODES = [
  0, 3, 10, 33, 190, 200, 368, 131_005, 131_031, 131_042, 131_048, 132_000, 132_001, 132_015,
  132_016, 133_010,
];

/** With five of these, a body stays within Meta's 1,024 characters. */
const MAX_PARAMETER_LENGTH = 160;

export async function sendTemplate(
  { config }: Services,
  credentials: WhatsAppCredentials,
  message: TemplateMessage,
): Promise<Answer> {
  const parameters = message.parameters.map((text) => ({ type: 'text', text: toParameter(text) }));
  const reply = await fetch(
    `${config.serviceUrls.whatsapp}/${credentials.phoneNumberId}/messages`,
    {
      method: 'POST',
      headers: {
        authorization: `Bearer ${credentials.accessToken}`,
        'content-type': 'application/json',
      },
      body: JSON.stringify({
        messaging_product: 'whatsapp',
        to: message.to,
        type: 'template',
        template: {
          name: message.template,
          language: { code: credentials.language },
          components: [{ type: 'body', parameters }],
        },
        // Comes back in the callbacks. Meta's own id encodes the phone, so we do not keep it.
        biz_opaque_callback_data: message.id,
      }),
      redirect: 'error',
      signal: AbortSignal.timeout(10 * SECOND),
    },
  ).catch(() => null);
  if (!reply) return { verdict: 'retry', error: 'unreachable' };

  const body = (await reply.json().catch(() => null)) as {
    messages?: unknown[];
    error?: { code?: number };
  } | null;
  if (reply.ok && body?.messages?.length) return { verdict: 'accepted' };
  const code = body?.error?.code;
  if (typeof code !== 'number') {
    return {
      verdict: reply.status >= 500 || reply.status === 429 ? 'retry' : 'failed',
      error: `http_${reply.status}`,
    };
  }
  if (PASSING_CODES.includes(code)) return { verdict: 'retry', error: String(code) };
  return { verdict: ACCOUNT_CODES.includes(code) ? 'account' : 'failed', error: String(code) };
}

/** Meta refuses a parameter that is empty, or holds a newline, a tab or a run of spaces. */
function toParameter(text: string): string {
  const flat = text.replaceAll(/\s+/g, ' ').trim() || '-';
  const isLink = /^https?:\S+$/.test(flat);
  return flat.length <= MAX_PARAMETER_LENGTH || isLink
    ? flat
    : `${flat.slice(0, MAX_PARAMETER_LENGTH - 1).toWellFormed()}…`;
}
