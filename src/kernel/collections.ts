export function indexBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item> {
  return new Map(items.map((item) => [keyOf(item), item]));
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

export function ascending(numbers: number[]): number[] {
  return numbers.toSorted((a, b) => a - b);
}

export function* chunks<Item>(items: Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** For a value that the surrounding logic guarantees, where the compiler cannot see it. */
export function present<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error('Expected a value to be present.');
  return value;
}

/** Drops the fields that an update leaves out, so that the rest can be assigned. */
export function withoutUndefined<Fields extends object>(fields: Fields): Partial<Fields> {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Partial<Fields>;
}

/** The fields that have a value, sorted by name: a form that is stable enough to sign or hash. */
export function givenEntries(fields: object): [string, unknown][] {
  const given = Object.entries(fields).filter(([, value]) => (value ?? null) !== null);
  return given.toSorted(([a], [b]) => (a < b ? -1 : 1));
}
