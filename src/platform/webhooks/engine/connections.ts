import { isIP } from 'node:net';
import { Client } from 'undici';
import { SECOND } from '../../../kernel/clock.ts';
import type { Destination } from '../destinations/check-destination.ts';

const CONNECT_TIMEOUT = 5 * SECOND;
/** How long an address may take before the name's next one is tried. */
const ADDRESS_TIMEOUT = 1.5 * SECOND;
const IDLE_TIMEOUT = 30 * SECOND;

/**
 * Kept-alive connections, each pinned to addresses that passed the URL rules. Unlike undici's own
 * pool, it can tell a reused connection from a new one.
 */
export class Connections {
  readonly #idle = new Map<string, Client[]>();

  takeIdle(destination: Destination): Client | undefined {
    return this.#idle.get(keyOf(destination))?.pop();
  }

  /** The certificate is verified for the URL's name, whichever of the addresses answers. */
  open(destination: Destination): Client {
    const pinned = destination.addresses.map((address) => ({ address, family: isIP(address) }));
    const client = new Client(destination.url.origin, {
      // HTTP/2 would change the case of the signed headers' names, and how a connection fails.
      allowH2: false,
      autoSelectFamily: true,
      autoSelectFamilyAttemptTimeout: ADDRESS_TIMEOUT,
      keepAliveMaxTimeout: IDLE_TIMEOUT,
      connect: { timeout: CONNECT_TIMEOUT, lookup: (_host, _options, done) => done(null, pinned) },
    });
    return client.on('disconnect', () => this.#forget(keyOf(destination), client));
  }

  keep(destination: Destination, client: Client): void {
    this.#idle.getOrInsertComputed(keyOf(destination), () => []).push(client);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#idle.values()].flat().map((client) => client.destroy()));
  }

  #forget(key: string, client: Client): void {
    const others = this.#idle.get(key)?.filter((idle) => idle !== client) ?? [];
    if (others.length > 0) this.#idle.set(key, others);
    else this.#idle.delete(key);
  }
}

function keyOf({ url, addresses }: Destination): string {
  return `${url.protocol}${url.host} ${addresses.toSorted().join()}`;
}
