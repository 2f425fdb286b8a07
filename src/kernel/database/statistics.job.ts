import { defineJob } from '../jobs/job.ts';
import { raw, sql } from './sql.ts';

/**
 * PostgreSQL keeps plans, those of foreign keys too, until a table is analyzed, and autovacuum
 * looks only once a minute. A plan made for a tiny table would scan it all through a first sale.
 */
export const analyzeGrownTables = defineJob({
  name: 'analyze-grown-tables',
  schedule: '*/2 * * * * *',
  async run({ db }) {
    const grown = await db.query<{ name: string }>(sql`
      select oid::regclass::text as name from pg_class
      where relkind = 'r' and relnamespace = current_schema()::regnamespace
        and pg_relation_size(oid) / current_setting('block_size')::int > 2 * relpages + 4`);
    for (const { name } of grown) await db.query(sql`analyze (skip_locked) ${raw(name)}`);
  },
});
