import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';

/** Typed conditions on one entity's rows. All must hold; those that are undefined are left out. */
export type Conditions<Row> = (
  row: ExpressionBuilder<{ row: Row }, 'row'>,
) => (Expression<SqlBool> | undefined)[];

/** A condition for a filter that was given, and nothing for one that was left out. */
export function ifGiven<Value, Condition>(
  value: Value | null | undefined,
  condition: (value: Value) => Condition,
): Condition | undefined {
  return value === null || value === undefined ? undefined : condition(value);
}
