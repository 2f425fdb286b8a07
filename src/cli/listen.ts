import { setTimeout as sleep } from 'node:timers/promises';
import { Command, Option } from 'commander';
import { catalog } from '../app.ts';
import { SECOND } from '../kernel/clock.ts';
import { readConfig } from '../kernel/config.ts';
import { SetupError } from '../kernel/errors.ts';
import { newId } from '../kernel/ids.ts';
import { newWebhookSecret } from '../platform/webhooks/endpoints/secrets.ts';
import { signedHeaders } from '../platform/webhooks/engine/sign.ts';
import { parseHttpUrl, parseList } from './options.ts';
import { stopSignal } from './stop-signal.ts';

/** Half of the lowest default rate limit. */
const POLL_INTERVAL = 2 * SECOND;

interface ListenOptions {
  forwardTo: URL;
  url?: URL;
  apiKey: string;
  secret?: string;
  events?: string[];
  fromStart?: true;
}

/** The dialects name the type differently. */
type Envelope = { id: string; type?: string; event?: string };

interface FeedReply {
  data: Envelope[];
  pagination: { next_cursor: string; has_more: boolean };
}

export const listen = new Command('listen')
  .description("forward an organization's events to a URL on this machine, signed like webhooks")
  .requiredOption('--forward-to <url>', 'such as localhost:3000/webhooks', parseHttpUrl)
  .addOption(
    new Option('--api-key <key>', 'with events:read').env('KERMES_API_KEY').makeOptionMandatory(),
  )
  .option(
    '--url <url>',
    "where Kermes is; by default, where this machine's settings put it",
    parseHttpUrl,
  )
  .addOption(
    new Option('--secret <whsec>', 'sign with this; by default a new one').env(
      'KERMES_WEBHOOK_SECRET',
    ),
  )
  .option('--events <types>', 'only these, separated by commas', parseList)
  .option('--from-start', 'begin with the oldest stored event, not with the next one')
  .action(async (options: ListenOptions) => {
    const signal = stopSignal();
    await forwardFeed(options, signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
  });

async function forwardFeed(options: ListenOptions, signal: AbortSignal): Promise<void> {
  const secret = options.secret ?? newWebhookSecret();
  let page = await readPage(options, `start=${options.fromStart ? 'oldest' : 'now'}`, signal);
  console.log(
    `Forwarding to ${options.forwardTo.href}, signed with ${options.secret ? 'your secret' : secret}`,
  );
  for (;;) {
    for (const envelope of page.data) await forward(options, secret, envelope, signal);
    if (!page.pagination.has_more) await sleep(POLL_INTERVAL, undefined, { signal });
    page = await readPage(options, `cursor=${page.pagination.next_cursor}`, signal);
  }
}

/** Waits out rate limits and outages; any other refusal ends the command. */
async function readPage(
  options: ListenOptions,
  position: string,
  signal: AbortSignal,
): Promise<FeedReply> {
  const { url = new URL(readConfig(process.env).publicUrl), apiKey } = options;
  const address = `${url.href.replace(/\/$/, '')}/v1/events?limit=100&${position}`;
  for (;;) {
    const reply = await fetch(address, {
      headers: { authorization: `Bearer ${apiKey}` },
      signal,
    }).catch(() => null);
    signal.throwIfAborted();
    const body = (await reply?.json().catch(() => null)) as
      | (FeedReply & { error?: { message: string } })
      | null;
    if (reply?.ok && body) return body;
    if (reply && reply.status !== 429 && reply.status < 500) {
      throw new SetupError(`${url.origin} answered ${reply.status}. ${body?.error?.message ?? ''}`);
    }
    console.error(
      `${url.origin} ${reply ? `answered ${reply.status}` : 'does not answer'}; waiting.`,
    );
    await sleep(Number(reply?.headers.get('retry-after')) * SECOND || POLL_INTERVAL, undefined, {
      signal,
    });
  }
}

async function forward(
  options: ListenOptions,
  secret: string,
  envelope: Envelope,
  signal: AbortSignal,
): Promise<void> {
  const eventType = envelope.type ?? envelope.event ?? '';
  const product = catalog.products.find(({ events }) =>
    events.some(({ name }) => name === eventType),
  );
  if (!product || (options.events && !options.events.includes(eventType))) return;

  const body = Buffer.from(JSON.stringify(envelope));
  const message = {
    eventId: envelope.id,
    eventType,
    deliveryId: newId(),
    body,
    sentAtMs: Date.now(),
  };
  const result = await fetch(options.forwardTo, {
    method: 'POST',
    headers: signedHeaders(product.dialect, [secret], message),
    body,
    redirect: 'manual',
    signal: AbortSignal.any([signal, AbortSignal.timeout(10 * SECOND)]),
  }).then(
    async (reply) => {
      await reply.body?.cancel();
      return reply.status;
    },
    () => 'no answer',
  );
  console.log(`${eventType} ${envelope.id} → ${result}`);
}
