import type { Instant } from '../../kernel/clock.ts';
import type { Services } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';

export interface QueueState {
  queue: string;
  /** How much of its work is due. */
  depth: number;
  oldestAt: Instant | null;
}

/** The table is pg-boss's, and has no entity. */
export function readJobQueues({ db, catalog }: Services): Promise<QueueState[]> {
  return db.sql.query(sql`
    select queue, count(id) as depth, min(start_after) as "oldestAt"
    from unnest(${catalog.jobs.map(({ name }) => name)}::text[]) queue
    left join pgboss.job on name = queue and state < 'active' and start_after <= now()
    group by queue`);
}
