import type { PropertyOptions } from '@mikro-orm/core';
import { BigIntType, Type } from '@mikro-orm/core';
import { Enum, Property } from '@mikro-orm/decorators/legacy';

export type ColumnOptions = PropertyOptions<object>;
type ColumnDecorator = (options?: ColumnOptions) => PropertyDecorator;

function column(type: ColumnOptions): ColumnDecorator {
  return (options) => Property<object>({ ...type, ...options }) as PropertyDecorator;
}

/** Leaves times and days as the text that the pool gives. MikroORM would make dates of them. */
class AsText extends Type<string, string> {
  override compareAsType(): string {
    return 'string';
  }
}

/** The column types that entities use. */
export const Column = {
  uuid: column({ type: 'uuid' }),
  text: column({ type: 'text' }),
  texts: column({ type: 'string[]', columnType: 'text[]' }),
  integer: column({ type: 'integer' }),
  integers: column({ type: 'integer', array: true, columnType: 'int[]' }),
  bigint: column({ type: new BigIntType('number') }),
  double: column({ type: 'double' }),
  boolean: column({ type: 'boolean' }),
  bytes: column({ type: 'blob' }),
  json: column({ type: 'json' }),
  date: column({ type: AsText, columnType: 'date' }),
  /** Milliseconds only, so that a cursor or a reply holds the stored value exactly. */
  instant: column({ type: AsText, columnType: 'timestamptz(3)' }),
  oneOf: (values: Record<string, string>, options?: ColumnOptions): PropertyDecorator =>
    Enum<object>({ items: Object.values(values), type: 'string', ...options }) as PropertyDecorator,
};

export const nullable = { nullable: true } as const;
