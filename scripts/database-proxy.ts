import { once } from 'node:events';
import type { AddressInfo, NetConnectOpts, Socket } from 'node:net';
import { connect, createServer } from 'node:net';
import pg from 'pg';

export interface DatabaseProxy extends AsyncDisposable {
  /** The same database, through the proxy. */
  url: string;
  /** Keeps every socket open and accepts new ones, but passes nothing on, not even a close. */
  silence(): void;
  /** Passes on what was held back, and all that follows. */
  resume(): void;
}

/** A loopback proxy in front of a test's PostgreSQL, which can play a network that has gone dead. */
export async function startDatabaseProxy(databaseUrl: string): Promise<DatabaseProxy> {
  const { host, port, user = '', database = '' } = new pg.Client(databaseUrl);
  const target: NetConnectOpts = host.startsWith('/')
    ? { path: `${host}/.s.PGSQL.${port}` }
    : { host, port };
  const sockets = new Set<Socket>();
  let heldBack: (() => void)[] | null = null;

  const pass = (step: () => void): void => {
    if (heldBack) heldBack.push(step);
    else step();
  };
  const forward = (from: Socket, to: Socket): void => {
    sockets.add(from);
    from.on('data', (chunk) => pass(() => to.write(chunk)));
    from.on('end', () => pass(() => to.end()));
    from.on('error', () => pass(() => to.destroy()));
    from.on('close', () => sockets.delete(from));
  };
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    const upstream = connect({ ...target, allowHalfOpen: true, noDelay: true });
    forward(client, upstream);
    forward(upstream, client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `postgresql://${user}@127.0.0.1:${(server.address() as AddressInfo).port}/${database}`,
    silence() {
      heldBack ??= [];
    },
    resume() {
      for (const step of heldBack ?? []) step();
      heldBack = null;
    },
    async [Symbol.asyncDispose]() {
      for (const socket of sockets) socket.destroy();
      await server[Symbol.asyncDispose]();
    },
  };
}
