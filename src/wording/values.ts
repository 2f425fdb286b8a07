import type { Wording } from './languages.ts';
import { inLanguage } from './languages.ts';
import type { Problem, ValueType } from './problem.ts';
import { writeAmount } from './write-amount.ts';

function valueType<Value>(
  forIntegrators: (value: Value) => string,
  forPeople: (value: Value, locale: string, timeZone?: string) => string,
): ValueType<Value> {
  return {
    show: (value, { audience, locale }) =>
      audience.isIntegrator ? forIntegrators(value) : forPeople(value, locale, audience.timeZone),
  };
}

/** A name that reads the same in every language. Never what the caller sent. */
export const verbatim: ValueType<string> = { show: (value) => value };

/** A number that names something, such as a row or a ticket, or that chooses a plural. */
export const number: ValueType<number> = { show: (value) => value };

export const count = valueType<number>(String, (value, locale) => value.toLocaleString(locale));

export const money = valueType<{ cents: number; currency: string }>(
  ({ cents }) => String(cents),
  ({ cents, currency }, locale) => writeAmount(cents, currency, locale),
);

/** In basis points. */
export const rate = valueType<number>(String, (value, locale) =>
  (value / 10_000).toLocaleString(locale, { style: 'percent', maximumFractionDigits: 2 }),
);

/** An instant, with the organization's zone for a reader who has none. */
export const time = valueType<{ instant: string; timeZone: string }>(
  ({ instant }) => instant,
  ({ instant, timeZone }, locale, ownZone) =>
    new Date(instant).toLocaleString(locale, {
      year: 'numeric',
      month: 'long',
      day: 'numeric',
      hour: 'numeric',
      minute: '2-digit',
      timeZoneName: 'long',
      timeZone: ownZone ?? timeZone,
    }),
);

/** Such as `2027-03-25`. */
export const day = valueType<string>(String, (value, locale) =>
  new Date(value).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' }),
);

/** Such as `2027-03`. */
export const month = valueType<string>(String, (value, locale) =>
  new Date(value).toLocaleDateString(locale, { year: 'numeric', month: 'long', timeZone: 'UTC' }),
);

export const field: ValueType<string> = { show: (name, reader) => reader.label(name) };

export const problem: ValueType<Problem> = { show: (inner, reader) => reader.word(inner) };

/** One of a few phrases. */
export function phraseOf<Key extends string>(phrases: Record<Key, Wording>): ValueType<Key> {
  return { show: (key, { audience }) => inLanguage(phrases[key], audience.language) };
}

/** A status or another word of the API, which integrators get as it is. */
export function wordOf<Key extends string>(words: Record<Key, Wording>): ValueType<Key> {
  const phrase = phraseOf(words);
  return { show: (key, reader) => (reader.audience.isIntegrator ? key : phrase.show(key, reader)) };
}

export function listOf<Item>(
  type: ValueType<Item>,
  separator: Wording = [', ', ', ', ', '],
): ValueType<Item[]> {
  return {
    show: (items, reader) =>
      items
        .map((item) => type.show(item, reader))
        .join(inLanguage(separator, reader.audience.language)),
  };
}
