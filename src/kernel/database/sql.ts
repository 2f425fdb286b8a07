import type { Sql } from 'sql-template-tag';
import sql, { empty, join, raw } from 'sql-template-tag';

export type { Sql };
export { empty, join, raw, sql };

/** A condition for a filter that was given, and nothing for one that was left out. */
export function when<Value>(
  value: Value | null | undefined,
  condition: (value: Value) => Sql,
): Sql {
  return value === null || value === undefined ? empty : condition(value);
}
