import type { EntityManager, MikroORM } from '@mikro-orm/postgresql';
import type pg from 'pg';
import type { Db as JobDatabase } from 'pg-boss';
import { present } from '../collections.ts';
import { OpenTransaction } from './open-transaction.ts';
import type { Send } from './pipeline.ts';
import { sharingConnections } from './pipeline.ts';
import type { Sql } from './sql.ts';
import { empty, sql } from './sql.ts';
import { Table } from './tables.ts';

export type EntityClass<Row = object> = new () => Row;

/** Each connection keeps every prepared statement, so their number has to stay bounded. */
const MAX_PREPARED_STATEMENTS = 300;

interface Shared {
  orm: MikroORM;
  pool: pg.Pool;
  sendShared: Send;
  tables: Map<EntityClass<unknown>, Table<unknown>>;
  statementNames: Map<string, string>;
  readsOfTurn: Map<string, Promise<unknown[]>>;
}

/**
 * The pool, or one transaction on it. MikroORM, plain SQL and pg-boss all go through this object,
 * so inside a transaction they cannot end up on different connections.
 */
export class Database {
  readonly #shared: Shared;
  readonly #transaction: OpenTransaction | null;

  private constructor(shared: Shared, transaction: OpenTransaction | null) {
    this.#shared = shared;
    this.#transaction = transaction;
  }

  static over(orm: MikroORM, pool: pg.Pool): Database {
    const memos = { tables: new Map(), statementNames: new Map(), readsOfTurn: new Map() };
    return new Database({ orm, pool, sendShared: sharingConnections(pool), ...memos }, null);
  }

  /** In a transaction, its unit of work, flushed at the commit. Otherwise a fresh one. */
  get em(): EntityManager {
    return this.#transaction?.em ?? this.#shared.orm.em.fork();
  }

  /** This connection in the form that pg-boss takes. */
  get connection(): JobDatabase {
    return { executeSql: (text, values) => this.#send({ text, values }) };
  }

  transaction<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
    if (this.#transaction) return work(this);
    const { orm, pool } = this.#shared;
    return OpenTransaction.run(orm, pool, (open) => work(new Database(this.#shared, open)));
  }

  /** In a transaction, statements that are awaited together share a round trip, in their order. */
  async query<Row = never>({ text, values }: Sql): Promise<Row[]> {
    const { rows } = await this.#send({ text, values });
    return rows as Row[];
  }

  async queryOne<Row>(statement: Sql): Promise<Row> {
    const [row] = await this.query<Row>(statement);
    return present(row);
  }

  /** Like `query`, but planned once. For short, hot statements whose best plan never varies. */
  async prepared<Row>(statement: Sql): Promise<Row[]> {
    const { text, values } = statement;
    const query = { name: this.#nameOf(text), text, values };
    const { rows } = await (this.#transaction?.send(query) ?? this.#shared.sendShared(query));
    return rows as Row[];
  }

  /**
   * A prepared read that is sent once for all who ask for the same in one turn of the event loop.
   * It leaves after that turn, so nobody gets rows older than their call. Do not change them.
   */
  hotRead<Row>(statement: Sql): Promise<readonly Row[]> {
    if (this.#transaction) return this.prepared(statement);
    const { readsOfTurn } = this.#shared;
    const key = `${this.#nameOf(statement.text) ?? statement.text} ${JSON.stringify(statement.values)}`;
    return readsOfTurn.getOrInsertComputed(key, async () => {
      await new Promise((resolve) => process.nextTick(resolve));
      readsOfTurn.delete(key);
      return this.prepared(statement);
    }) as Promise<Row[]>;
  }

  table<Row>(entity: EntityClass<Row>): Table<Row> {
    const { tables, orm } = this.#shared;
    return tables.getOrInsertComputed(
      entity,
      () => new Table(orm.getMetadata(), entity),
    ) as Table<Row>;
  }

  /** Reads plain rows shaped like the entity, without the cost of a unit of work. */
  select<Row>(entity: EntityClass<Row>, clauses: Sql): Promise<Row[]> {
    return this.query(this.table(entity).select(clauses));
  }

  /** The same by a primary key, whose plan is always the same. */
  selectByKey<Row>(entity: EntityClass<Row>, clauses: Sql): Promise<Row[]> {
    return this.prepared(this.table(entity).select(clauses));
  }

  async count(entity: EntityClass<unknown>, where: Sql): Promise<number> {
    const statement = sql`select count(*) from ${this.table(entity).name} where ${where}`;
    return (await this.queryOne<{ count: number }>(statement)).count;
  }

  /** Inserts many rows at once. They travel as JSON, which has no form for binary columns. */
  async insert<Row>(
    entity: EntityClass<Row>,
    rows: Partial<Row>[],
    onConflict = empty,
  ): Promise<void> {
    if (rows.length === 0) return;
    const statement = sql`${this.table(entity).insert(rows)} ${onConflict}`;
    await (this.#transaction ? this.prepared(statement) : this.query(statement));
  }

  #send(query: pg.QueryConfig): Promise<pg.QueryResult> {
    return this.#transaction?.send(query) ?? this.#shared.pool.query(query);
  }

  #nameOf(text: string): string | undefined {
    const names = this.#shared.statementNames;
    if (!names.has(text) && names.size < MAX_PREPARED_STATEMENTS) names.set(text, `k${names.size}`);
    return names.get(text);
  }
}
