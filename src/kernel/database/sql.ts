import sql, { empty, join, raw, Sql } from 'sql-template-tag';

/** For `*.sql.ts` files only, which the linter enforces. */
export { empty, join, raw, Sql, sql };
