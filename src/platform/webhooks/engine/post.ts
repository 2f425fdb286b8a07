import type { Client, Dispatcher } from 'undici';
import { SECOND } from '../../../kernel/clock.ts';
import type { Destination } from '../destinations/check-destination.ts';
import type { Connections } from './connections.ts';
import { EXCERPT_BYTES, toExcerpt } from './excerpt.ts';

const TOTAL_TIMEOUT = 10 * SECOND;
/** The status has decided by then, so a slow body is not worth a longer wait. */
const BODY_TIMEOUT = SECOND;
/** Up to here, reading a body to its end is cheaper than a new connection. */
const MAX_DRAINED_BYTES = 64 * 1024;

export interface Reply {
  status: number | null;
  excerpt: string | null;
  retryAfter?: string;
  /** Null for a 2xx. */
  error: string | null;
}

interface Exchange {
  reply: Reply;
  isReusable: boolean;
}

const NETWORK_ERRORS: [RegExp, string][] = [
  [/^UND_ERR_CONNECT_TIMEOUT$|^ETIMEDOUT$/, 'connect_timeout'],
  [/^ECONNREFUSED$/, 'connection_refused'],
  [/^(UND_ERR_SOCKET|ECONNRESET|EPIPE)$/, 'connection_closed'],
  [/CERT|^ERR_(TLS|SSL)|^UNABLE_TO_|^EPROTO$/, 'tls_error'],
];

export function noReply(error: string): Reply {
  return { status: null, excerpt: null, error };
}

/** Posts to a checked destination. It follows no redirect and never throws. */
export async function post(
  connections: Connections,
  destination: Destination,
  headers: Record<string, string>,
  body: Buffer,
): Promise<Reply> {
  const { pathname, search } = destination.url;
  const request = { method: 'POST', path: pathname + search, headers, body };
  const deadline = performance.now() + TOTAL_TIMEOUT;
  const sendOn = async (client: Client): Promise<Reply> => {
    const { reply, isReusable } = await exchange(client, request, deadline);
    if (isReusable) connections.keep(destination, client);
    else void client.destroy();
    return reply;
  };

  const idle = connections.takeIdle(destination);
  const reply = idle && (await sendOn(idle));
  // A receiver may close a kept-alive connection just as we reuse it, which is no fault of its own.
  return reply && reply.error !== 'connection_closed'
    ? reply
    : sendOn(connections.open(destination));
}

function exchange(
  client: Client,
  request: Dispatcher.DispatchOptions,
  deadline: number,
): Promise<Exchange> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    let head: { status: number; encoding?: string; retryAfter?: string } | undefined;
    let bodyTimer: NodeJS.Timeout | undefined;

    /** Once a status has come, it alone decides. */
    const finish = (failure: string | null): void => {
      clearTimeout(timer);
      clearTimeout(bodyTimer);
      if (!head) return resolve({ reply: noReply(failure ?? 'network_error'), isReusable: false });
      const { status, encoding, retryAfter } = head;
      const excerpt = toExcerpt(Buffer.concat(chunks), encoding);
      const error = status >= 200 && status < 300 ? null : `http_${status}`;
      resolve({ reply: { status, excerpt, retryAfter, error }, isReusable: failure === null });
    };
    // Whole milliseconds, so that Node keeps these timers in one list.
    const timer = setTimeout(finish, Math.ceil(deadline - performance.now()), 'timeout');

    client.dispatch(request, {
      onRequestStart() {},
      onResponseStart(_controller, status, headers) {
        if (status < 200) return;
        head = {
          status,
          encoding: headers['content-encoding']?.toString(),
          retryAfter: headers['retry-after']?.toString(),
        };
        bodyTimer = setTimeout(finish, BODY_TIMEOUT, 'timeout');
      },
      onResponseData(_controller, chunk) {
        if (bytes < EXCERPT_BYTES) chunks.push(chunk);
        bytes += chunk.length;
        if (bytes > MAX_DRAINED_BYTES) finish('too_large');
      },
      onResponseEnd: () => finish(null),
      onResponseError: (_controller, error) => finish(describe(error)),
    });
  });
}

function describe(error: Error & { code?: string }): string {
  return NETWORK_ERRORS.find(([codes]) => codes.test(error.code ?? ''))?.[1] ?? 'network_error';
}
