import { isIP } from 'node:net';
import { Client } from 'undici';
import { SECOND } from '../../../kernel/clock.ts';
import type { Destination } from '../destinations/check-destination.ts';

/** Returns the reply's status. It connects only to the checked addresses, and follows no redirect. */
export async function post(
  { url, addresses }: Destination,
  headers: Record<string, string>,
  body: Buffer,
): Promise<number> {
  const pinned = addresses.map((address) => ({ address, family: isIP(address) }));
  const client = new Client(url.origin, {
    autoSelectFamily: true,
    connect: { timeout: 5 * SECOND, lookup: (_host, _options, done) => done(null, pinned) },
  });
  try {
    const signal = AbortSignal.timeout(10 * SECOND);
    const path = url.pathname + url.search;
    const reply = await client.request({ method: 'POST', path, headers, body, signal });
    await reply.body.dump();
    return reply.statusCode;
  } finally {
    await client.destroy();
  }
}
