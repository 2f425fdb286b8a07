import type { CompiledQuery, DatabaseConnection, Driver, Kysely, QueryResult } from 'kysely';
import { PostgresDialect, PostgresDriver } from 'kysely';
import type pg from 'pg';

/** Kysely's own connection hides its client, which hand-written statements need to be prepared and pipelined. */
class Connection implements DatabaseConnection {
  readonly client: pg.PoolClient;
  isBroken = false;

  constructor(client: pg.PoolClient) {
    this.client = client;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const { rows, rowCount } = await this.client.query(sql, [...parameters]);
    return { rows: rows as Row[], numAffectedRows: BigInt(rowCount ?? 0) };
  }

  streamQuery(): never {
    throw new Error(
      'Read in batches instead: a stream would hold its connection for a slow reader.',
    );
  }
}

class PoolDriver extends PostgresDriver {
  readonly #pool: pg.Pool;

  constructor(pool: pg.Pool) {
    super({ pool });
    this.#pool = pool;
  }

  override async acquireConnection(): Promise<Connection> {
    return new Connection(await this.#pool.connect());
  }

  override async commitTransaction({ client }: Connection): Promise<void> {
    // After a failure that the work swallowed, PostgreSQL answers a commit with a rollback.
    const { command } = await client.query('commit');
    if (command !== 'COMMIT') throw new Error('The transaction was rolled back.');
  }

  override async rollbackTransaction(given: DatabaseConnection): Promise<void> {
    const connection = given as Connection;
    // It fails only on a dead connection, and the error that caused it says more about that.
    await connection.client.query('rollback').catch(() => (connection.isBroken = true));
  }

  override releaseConnection(connection: DatabaseConnection): Promise<void> {
    const { client, isBroken } = connection as Connection;
    client.release(isBroken);
    return Promise.resolve();
  }
}

/** Runs MikroORM on the pool that hand-written statements use too. */
export function dialectOver(pool: pg.Pool): PostgresDialect {
  return new (class extends PostgresDialect {
    override createDriver(): Driver {
      return new PoolDriver(pool);
    }
  })({ pool });
}

/** The client that one of MikroORM's transactions holds. */
export function clientOf(transaction: Kysely<unknown>): Promise<pg.PoolClient> {
  return transaction
    .getExecutor()
    .provideConnection((connection) => Promise.resolve((connection as Connection).client));
}
