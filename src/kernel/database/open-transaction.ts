import type { EntityManager, MikroORM } from '@mikro-orm/postgresql';
import type { PostgresPoolClient } from 'kysely';
import { Kysely, PostgresDialect } from 'kysely';
import type pg from 'pg';
import { sendPipelined } from './pipeline.ts';

/** One connection from `begin` to its end. Most never use MikroORM, which joins on demand. */
export class OpenTransaction {
  readonly #orm: MikroORM;
  #client: pg.PoolClient | null;
  #em: EntityManager | undefined;

  private constructor(orm: MikroORM, client: pg.PoolClient) {
    this.#orm = orm;
    this.#client = client;
  }

  static async run<Result>(
    orm: MikroORM,
    pool: pg.Pool,
    work: (transaction: OpenTransaction) => Promise<Result>,
  ): Promise<Result> {
    const client = await pool.connect();
    const transaction = new OpenTransaction(orm, client);
    try {
      await client.query('begin');
      const result = await work(transaction);
      await transaction.#em?.flush();
      transaction.#client = null;
      // After a failure that the work swallowed, PostgreSQL answers a commit with a rollback.
      const { command } = await client.query('commit');
      if (command !== 'COMMIT') throw new Error('The transaction was rolled back.');
      return result;
    } catch (error) {
      transaction.#client = null;
      // A rollback fails only on a dead connection, and the first error says more about that.
      await client.query('rollback').catch(() => {});
      throw error;
    } finally {
      client.release();
    }
  }

  get em(): EntityManager {
    if (this.#em) return this.#em;
    const query = (text: string, values: unknown[]): unknown => this.send({ text, values });
    const lent = { query, release() {} } as PostgresPoolClient;
    const pool = {
      connect: () => Promise.resolve(lent),
      end: () => Promise.resolve(),
      options: {},
    };
    this.#em = this.#orm.em.fork();
    this.#em.setTransactionContext(new Kysely({ dialect: new PostgresDialect({ pool }) }));
    return this.#em;
  }

  async send(query: pg.QueryConfig): Promise<pg.QueryResult> {
    if (!this.#client) throw new Error('The transaction has ended.');
    return sendPipelined(this.#client, query);
  }
}
