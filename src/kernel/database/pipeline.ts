import type pg from 'pg';

const MAX_SHARING = 32;
/** Past this, the database counts as away and the connection is dropped. */
const ANSWER_TIMEOUT_MS = 5000;

export type Send = (query: pg.QueryConfig) => Promise<pg.QueryResult>;

interface Turn {
  client: Promise<pg.PoolClient>;
  unanswered: number;
}

/** What is sent in one turn of the event loop leaves in one write, and runs in that order. */
export function sendPipelined(
  client: pg.PoolClient,
  query: pg.QueryConfig,
): Promise<pg.QueryResult> {
  const { stream } = client.connection;
  stream.cork();
  process.nextTick(() => stream.uncork());
  return client.query(query);
}

/** Lets the statements of one turn share a connection. For short ones: each waits for those before. */
export function sharingConnections(pool: pg.Pool): Send {
  let current: Turn | null = null;
  return async (query) => {
    if (!current || current.unanswered === MAX_SHARING) {
      current = { client: pool.connect(), unanswered: 0 };
      process.nextTick(() => (current = null));
    }
    const turn = current;
    turn.unanswered++;
    const client = await turn.client;
    try {
      const limited = { ...query, query_timeout: ANSWER_TIMEOUT_MS };
      return await sendPipelined(client, limited);
    } finally {
      if (--turn.unanswered === 0) client.release();
    }
  };
}
