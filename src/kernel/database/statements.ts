import type { Kysely } from 'kysely';
import type pg from 'pg';
import { kyselyOver } from './driver.ts';
import type { Send } from './pipeline.ts';
import type { Sql } from './sql.ts';

/** Each connection keeps every prepared statement, so their number has to stay bounded. */
const MAX_PREPARED_STATEMENTS = 300;
const preparedNames = new Map<string, string>();

interface Senders {
  send: Send;
  /** For short statements, which may wait for each other on one connection. */
  sendShort: Send;
}

/**
 * Runs hand-written SQL. In a transaction, statements that are awaited together share a round trip,
 * in their order. Those of the entity manager and Kysely leave later.
 */
export class Statements {
  readonly #readsOfTurn = new Map<string, Promise<unknown[]>>();
  #senders: Senders | null;
  #kysely: Kysely<unknown> | undefined;

  constructor(senders: Senders) {
    this.#senders = senders;
  }

  /** What the entity manager and the query builder send through. */
  get kysely(): Kysely<unknown> {
    return (this.#kysely ??= kyselyOver((query) => this.send(query)));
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
    const { rows } = await this.#open().sendShort({ name: nameOf(text), text, values });
    return rows as Row[];
  }

  /**
   * A prepared read that is sent once for all who ask for the same in one turn of the event loop.
   * It leaves after that turn, so nobody gets rows older than their call. Do not change them.
   */
  shared<Row>(statement: Sql): Promise<readonly Row[]> {
    const key = `${nameOf(statement.text) ?? statement.text} ${JSON.stringify(statement.values)}`;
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
}

function nameOf(text: string): string | undefined {
  if (!preparedNames.has(text) && preparedNames.size < MAX_PREPARED_STATEMENTS) {
    preparedNames.set(text, `k${preparedNames.size}`);
  }
  return preparedNames.get(text);
}
