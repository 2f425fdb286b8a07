import { sql } from '../../kernel/database/sql.ts';
/** An SQL expression, so that authentication reads it in its one round trip. */
export const underMaintenance = sql`exists (select from platform_flags where name = 'maintenance')`;
