import type pg from 'pg';

const MAX_SHARING = 32;

export type Send = (query: pg.QueryConfig) => Promise<pg.QueryResult>;

/** A connection, until it is disposed of. */
export interface Lease extends Disposable {
  client: pg.PoolClient;
  /** Closes it then, instead of giving it to the next in line. */
  isBroken: boolean;
}

interface Turn {
  lease: Promise<Lease>;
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
export function sharingConnections(connect: () => Promise<Lease>): Send {
  let current: Turn | null = null;
  return async (query) => {
    if (!current || current.unanswered === MAX_SHARING) {
      current = { lease: connect(), unanswered: 0 };
      process.nextTick(() => (current = null));
    }
    const turn = current;
    turn.unanswered++;
    const lease = await turn.lease;
    try {
      return await sendPipelined(lease.client, query);
    } finally {
      if (--turn.unanswered === 0) lease[Symbol.dispose]();
    }
  };
}
