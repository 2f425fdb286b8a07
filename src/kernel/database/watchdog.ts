import { Socket } from 'node:net';
import pg from 'pg';
import { SECOND } from '../clock.ts';
import type { Logger } from '../log.ts';
import { DatabaseUnavailableError } from './database-errors.ts';

const PROBE_INTERVAL = SECOND / 2;
/** Counted in intervals, so that a stall of this process is not taken for the database's. */
const PATIENCE = 6;
const SILENCE = `PostgreSQL has not answered for ${(PATIENCE * PROBE_INTERVAL) / SECOND} seconds.`;

/**
 * Tells a silent database from a slow statement, by asking it on a connection of its own. During a
 * silence every other connection fails at once, and so does whatever was waiting for one.
 */
export class Watchdog implements Disposable {
  /** What every connection of the process is opened with. */
  readonly server: pg.ClientConfig;
  readonly #log: Logger;
  readonly #sockets = new Set<Socket>();
  readonly #timer = setInterval(() => this.#tick(), PROBE_INTERVAL).unref();
  #client: Promise<pg.Client> | null = null;
  #probe: Promise<boolean> | null = null;
  #intervalsWaited = 0;
  #isSilent = false;

  constructor(connectionString: string, log: Logger) {
    this.#log = log;
    this.server = {
      connectionString,
      stream: () => (this.#isSilent ? refusingSocket() : this.#watchedSocket()),
    };
  }

  async isAnswering(): Promise<boolean> {
    return !this.#isSilent && (await this.#ask());
  }

  /** Call it last: a silence may begin while the pools are closing. */
  [Symbol.dispose](): void {
    clearInterval(this.#timer);
    for (const socket of this.#sockets) socket.destroy();
  }

  #tick(): void {
    if (!this.#probe) void this.#ask();
    else if (++this.#intervalsWaited === PATIENCE) this.#cutOff();
  }

  #ask(): Promise<boolean> {
    return (this.#probe ??= this.#sendProbe().finally(() => {
      this.#probe = null;
      this.#intervalsWaited = 0;
    }));
  }

  async #sendProbe(): Promise<boolean> {
    try {
      const client = await (this.#client ??= this.#connect());
      await client.query('select');
    } catch {
      // A refusal is no silence: the pools meet it by themselves, and report its cause.
      void this.#client?.then((client) => client.end()).catch(() => {});
      this.#client = null;
      return false;
    }
    if (this.#isSilent) this.#log.info('PostgreSQL answers again');
    this.#isSilent = false;
    return true;
  }

  async #connect(): Promise<pg.Client> {
    const client = new pg.Client({
      ...this.server,
      stream: () => this.#watchedSocket(),
      application_name: 'kermes-watchdog',
    });
    client.on('error', () => {}); // The next probe finds out.
    await client.connect();
    return client;
  }

  #cutOff(): void {
    if (!this.#isSilent) this.#log.error(`${SILENCE} Refusing all work until it does.`);
    this.#isSilent = true;
    // Without an error: pg-boss no longer listens for one on a connection that it is closing.
    for (const socket of this.#sockets) socket.destroy();
  }

  #watchedSocket(): Socket {
    const socket = new Socket();
    this.#sockets.add(socket);
    return socket.once('close', () => this.#sockets.delete(socket));
  }
}

function refusingSocket(): Socket {
  const socket = new Socket();
  socket.connect = () => socket.destroy(new DatabaseUnavailableError(SILENCE));
  return socket;
}
