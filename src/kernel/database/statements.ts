import type pg from 'pg';
import type { Send } from './pipeline.ts';
import { sendPipelined, sharingConnections } from './pipeline.ts';
import type { Sql } from './sql.ts';

/** Each connection keeps every prepared statement, so their number has to stay bounded. */
const MAX_PREPARED_STATEMENTS = 300;

interface Senders {
  send: Send;
  /** For short statements, which may wait for each other on one connection. */
  sendShort: Send;
}

/**
 * Runs hand-written SQL. In a transaction, statements that are awaited together share a round trip,
 * in their order. Those of the entity manager and Kysely leave later, one by one.
 */
export class Statements {
  readonly #names: Map<string, string>;
  readonly #readsOfTurn = new Map<string, Promise<unknown[]>>();
  #senders: Senders | null;

  private constructor(senders: Senders, names: Map<string, string>) {
    this.#senders = senders;
    this.#names = names;
  }

  static over(pool: pg.Pool): Statements {
    const send: Send = (query) => pool.query(query);
    return new Statements({ send, sendShort: sharingConnections(pool) }, new Map());
  }

  /** The same on a transaction's client, until it is disposed of. */
  on(client: pg.PoolClient): Statements {
    const send: Send = (query) => sendPipelined(client, query);
    return new Statements({ send, sendShort: send }, this.#names);
  }

  [Symbol.dispose](): void {
    this.#senders = null;
  }

  async query<Row = never>({ text, values }: Sql): Promise<Row[]> {
    const { rows } = await this.send({ text, values });
    return rows as Row[];
  }

  /** Like `query`, but planned once. For short, hot statements whose best plan never varies. */
  async prepared<Row>({ text, values }: Sql): Promise<Row[]> {
    const { rows } = await this.#open().sendShort({ name: this.#nameOf(text), text, values });
    return rows as Row[];
  }

  /**
   * A prepared read that is sent once for all who ask for the same in one turn of the event loop.
   * It leaves after that turn, so nobody gets rows older than their call. Do not change them.
   */
  shared<Row>(statement: Sql): Promise<readonly Row[]> {
    const key = `${this.#nameOf(statement.text) ?? statement.text} ${JSON.stringify(statement.values)}`;
    return this.#readsOfTurn.getOrInsertComputed(key, async () => {
      await new Promise((resolve) => process.nextTick(resolve));
      this.#readsOfTurn.delete(key);
      return this.prepared(statement);
    }) as Promise<Row[]>;
  }

  async send(query: pg.QueryConfig): Promise<pg.QueryResult> {
    return this.#open().send(query);
  }

  #open(): Senders {
    if (!this.#senders) throw new Error('The transaction has ended.');
    return this.#senders;
  }

  #nameOf(text: string): string | undefined {
    const names = this.#names;
    if (!names.has(text) && names.size < MAX_PREPARED_STATEMENTS) names.set(text, `k${names.size}`);
    return names.get(text);
  }
}
