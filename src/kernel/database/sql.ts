import sql, { empty, join, raw, Sql } from 'sql-template-tag';

/** For `*.sql.ts` files only, which the linter enforces. */
export { empty, join, raw, Sql, sql };

/** @deprecated */
export function when<Value>(
  value: Value | null | undefined,
  condition: (value: Value) => Sql,
): Sql {
  return value === null || value === undefined ? empty : condition(value);
}
