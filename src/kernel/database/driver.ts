import type { CompiledQuery, DatabaseConnection, QueryResult } from 'kysely';
import {
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
} from 'kysely';
import type { Send } from './pipeline.ts';

/** It holds no connection: `send` finds one for each statement, or has its transaction's. */
class SendingDriver extends DummyDriver implements DatabaseConnection {
  readonly #send: Send;

  constructor(send: Send) {
    super();
    this.#send = send;
  }

  override acquireConnection(): Promise<DatabaseConnection> {
    return Promise.resolve(this);
  }

  override beginTransaction(): never {
    throw new Error('Use `transaction` from context.ts.');
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const { rows, rowCount } = await this.#send({ text: sql, values: [...parameters] });
    return { rows: rows as Row[], numAffectedRows: BigInt(rowCount ?? 0) };
  }

  streamQuery(): never {
    throw new Error(
      'Read in batches instead: a stream would hold its connection for a slow reader.',
    );
  }
}

/** Sends Kysely's statements, and so MikroORM's, the way that hand-written ones go. */
export function kyselyOver(send: Send): Kysely<unknown> {
  return new Kysely({
    dialect: {
      createDriver: () => new SendingDriver(send),
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (db) => new PostgresIntrospector(db),
    },
  });
}
