import { GraphQLError, GraphQLScalarType, valueFromASTUntyped } from 'graphql';
import {
  GraphQLCurrency,
  GraphQLDateTimeISO,
  GraphQLJSONObject,
  GraphQLSafeInt,
} from 'graphql-scalars';
import type { Instant } from '../clock.ts';

interface TextScalar {
  name: string;
  description: string;
  jsonSchema: object;
  parse(text: string): string;
}

/** Stored values are valid already, so only input is checked. */
function textScalar({ name, description, jsonSchema, ...text }: TextScalar): GraphQLScalarType {
  const parseValue = (value: unknown): string => {
    try {
      if (typeof value === 'string') return text.parse(value);
    } catch {
      // Reported below, in our own words.
    }
    throw new GraphQLError(`must be ${description}`);
  };
  return new GraphQLScalarType({
    name,
    description,
    parseValue,
    parseLiteral: (literal) => parseValue(valueFromASTUntyped(literal)),
    extensions: { jsonSchema },
  });
}

function parseInstant(text: string): Instant {
  const instant = GraphQLDateTimeISO.parseValue(text).toISOString();
  if (!/^[1-8]\d{3}-/.test(instant)) throw new RangeError('The year is out of range.');
  return instant;
}

function parseDay(text: string): string {
  parseInstant(`${text}T00:00:00Z`);
  return text;
}

export const DateTime = textScalar({
  name: 'DateTime',
  description: 'an ISO 8601 date and time with an offset, such as 2026-11-01T18:00:00Z',
  jsonSchema: { type: 'string', format: 'date-time' },
  parse: parseInstant,
});

export const Day = textScalar({
  name: 'Day',
  description: 'a day such as 2026-11-01',
  jsonSchema: { type: 'string', format: 'date' },
  parse: parseDay,
});

export const TimeBound = textScalar({
  name: 'TimeBound',
  description: 'a day such as 2026-11-01, or a date and time such as 2026-11-01T18:00:00Z',
  jsonSchema: { type: 'string', anyOf: [{ format: 'date' }, { format: 'date-time' }] },
  parse: (text) => (text.length === 10 ? parseDay(text) : parseInstant(text)),
});

export const Currency = textScalar({
  name: 'Currency',
  description: 'an ISO 4217 currency code, such as MXN or BRL',
  jsonSchema: { type: 'string', pattern: '^[A-Z]{3}$' },
  parse: (text) => GraphQLCurrency.parseValue(text).toUpperCase(),
});

export const Cents = new GraphQLScalarType({
  ...GraphQLSafeInt.toConfig(),
  name: 'Cents',
  description: 'an amount of money in whole cents, exact up to 2^53',
  specifiedByURL: undefined,
  extensions: { jsonSchema: { type: 'integer', format: 'int64' } },
});

export const JSONObject = new GraphQLScalarType({
  ...GraphQLJSONObject.toConfig(),
  description: 'any JSON object',
  specifiedByURL: undefined,
  extensions: { jsonSchema: { type: 'object' } },
});
