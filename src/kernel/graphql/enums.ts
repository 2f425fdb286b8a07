import { registerEnumType } from 'type-graphql';

export type Enum<Values> = Values[keyof Values];

/** An enum that is lower case in code, PostgreSQL and REST, and upper case in GraphQL. */
export function defineEnum<const Value extends string>(
  name: string,
  values: Value[],
  { description }: { description?: string } = {},
): Record<Uppercase<Value>, Value> {
  const byName = Object.fromEntries(values.map((value) => [value.toUpperCase(), value]));
  registerEnumType(byName, { name, description });
  return byName as Record<Uppercase<Value>, Value>;
}
