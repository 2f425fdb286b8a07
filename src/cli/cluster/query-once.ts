import pg from 'pg';
import { SetupError } from '../../kernel/errors.ts';

/** On a connection of its own, for a database that Kermes has not opened. */
export async function queryOnce(url: string, statement: string): Promise<pg.QueryResult> {
  const client = new pg.Client(url);
  await client.connect().catch((error: Error) => {
    throw new SetupError(`Cannot connect to PostgreSQL: ${error.message}`);
  });
  return client.query(statement).finally(() => client.end());
}
