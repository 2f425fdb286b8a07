import type { Database } from './database.ts';
import { raw, sql } from './sql.ts';

/**
 * PostgreSQL keeps plans, those of foreign keys too, until a table is analyzed, and autovacuum
 * looks only once a minute. A plan made for a tiny table would scan it all through a first sale.
 *
 * A long transaction must do this for itself. Analyzed from outside, its tables look large and
 * empty, and every index then seems as good as any other.
 */
export async function analyzeGrown(db: Database): Promise<void> {
  const grown = await db.sql.query<{ name: string }>(sql`
    select oid::regclass::text as name from pg_class
    where relkind = 'r' and relnamespace = current_schema()::regnamespace
      and pg_stat_get_live_tuples(oid) + pg_stat_get_xact_tuples_inserted(oid) > 2 * reltuples + 100`);
  for (const { name } of grown) await db.sql.query(sql`analyze (skip_locked) ${raw(name)}`);
}
