import { Extensions } from 'type-graphql';
import type { Context } from '../context.ts';

/** Gives a property's field a value that is worked out from the row for each request. */
export function Computed<Row>(compute: (row: Row, ctx: Context) => unknown): PropertyDecorator {
  return Extensions({ resolve: (row: Row, _args: unknown, ctx: Context) => compute(row, ctx) });
}
