import type { EntityManager, MikroORM } from '@mikro-orm/postgresql';
import type pg from 'pg';
import type { Db as JobDatabase } from 'pg-boss';
import { fromKysely } from 'pg-boss';
import { getOrCreate, present } from '../collections.ts';
import type { Sql } from './sql.ts';
import { empty, sql } from './sql.ts';
import { Table } from './tables.ts';

export type EntityClass<Row = object> = new () => Row;

/** Each connection keeps every prepared statement, so their number has to stay bounded. */
const MAX_PREPARED_STATEMENTS = 200;

interface Shared {
  orm: MikroORM;
  pool: pg.Pool;
  tables: Map<EntityClass<unknown>, Table<unknown>>;
  statementNames: Map<string, string>;
}

/**
 * The pool, or one transaction on it. MikroORM, plain SQL and pg-boss all go through this object,
 * so inside a transaction they cannot end up on different connections.
 */
export class Database {
  readonly #shared: Shared;
  readonly #transaction: EntityManager | null;

  private constructor(shared: Shared, transaction: EntityManager | null) {
    this.#shared = shared;
    this.#transaction = transaction;
  }

  static over(orm: MikroORM, pool: pg.Pool): Database {
    return new Database({ orm, pool, tables: new Map(), statementNames: new Map() }, null);
  }

  /** In a transaction, its unit of work, flushed at the commit. Otherwise a fresh one. */
  get em(): EntityManager {
    return this.#transaction ?? this.#shared.orm.em.fork();
  }

  /** This connection in the form that pg-boss takes. */
  get connection(): JobDatabase {
    if (this.#transaction) return fromKysely(present(this.#transaction.getTransactionContext()));
    return { executeSql: (text, values) => this.#shared.pool.query(text, values) };
  }

  async transaction<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
    if (this.#transaction) return work(this);
    const em = this.em;
    await em.begin();
    try {
      const result = await work(new Database(this.#shared, em));
      await em.commit();
      return result;
    } catch (error) {
      // A rollback fails only on a dead connection, and the first error says more about that.
      await em.rollback().catch(() => {});
      throw error;
    }
  }

  async query<Row = never>(statement: Sql): Promise<Row[]> {
    const { rows } = await this.connection.executeSql(statement.text, statement.values);
    return rows as Row[];
  }

  async queryOne<Row>(statement: Sql): Promise<Row> {
    const [row] = await this.query<Row>(statement);
    return present(row);
  }

  /** Like `query`, but planned once. For hot statements whose best plan never varies. */
  async prepared<Row>(statement: Sql): Promise<Row[]> {
    if (this.#transaction) return this.query(statement);
    const { text, values } = statement;
    const { rows } = await this.#shared.pool.query({ name: this.#nameOf(text), text, values });
    return rows as Row[];
  }

  table<Row>(entity: EntityClass<Row>): Table<Row> {
    const { tables, orm } = this.#shared;
    return getOrCreate(tables, entity, () => new Table(orm.getMetadata(), entity)) as Table<Row>;
  }

  /** Reads plain rows shaped like the entity, without the cost of a unit of work. */
  select<Row>(entity: EntityClass<Row>, clauses: Sql): Promise<Row[]> {
    const { columns, name } = this.table(entity);
    return this.query(sql`select ${columns} from ${name} ${clauses}`);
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
    if (rows.length > 0) await this.query(sql`${this.table(entity).insert(rows)} ${onConflict}`);
  }

  #nameOf(text: string): string | undefined {
    const names = this.#shared.statementNames;
    if (!names.has(text) && names.size < MAX_PREPARED_STATEMENTS) names.set(text, `k${names.size}`);
    return names.get(text);
  }
}
