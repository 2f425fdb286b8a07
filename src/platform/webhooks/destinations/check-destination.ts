import type { Services } from '../../../kernel/context.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { webhookProblems } from '../../problems/webhook-problems.ts';
import type { Refusal } from './url-rules.ts';
import { literalAddress, refuseDestination, refuseUrl } from './url-rules.ts';

const MAX_URL_LENGTH = 2048;

/** A URL with the addresses that were checked. Connections go only to these. */
export interface Destination {
  url: URL;
  addresses: string[];
}

export async function checkDestination(
  { config, resolveHost }: Services,
  text: string,
): Promise<Destination | Refusal> {
  const url = text.length <= MAX_URL_LENGTH && URL.parse(text);
  if (!url) return 'malformed';
  const refusal = refuseUrl(url, config.webhookAllow);
  if (refusal) return refusal;
  const literal = literalAddress(url);
  const addresses = literal ? [literal] : await resolveHost(url.hostname);
  return refuseDestination(url, addresses, config.webhookAllow) ?? { url, addresses };
}

/** Returns the URL in its normal form, or throws `webhook_url_invalid`. */
export async function requireAllowedUrl(services: Services, text: string): Promise<string> {
  const checked = await checkDestination(services, text);
  if (typeof checked !== 'string') return checked.url.href;
  throw new KermesError(webhookProblems.urlRefused({ reason: checked }), { reason: checked });
}
