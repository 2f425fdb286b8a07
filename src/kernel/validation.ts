import { z } from 'zod';
import type { Clock } from './clock.ts';
import { now } from './clock.ts';
import type { FieldProblems } from './errors.ts';
import { ValidationError } from './errors.ts';
import { isId } from './ids.ts';

const MAX_REPORTED_PROBLEMS = 20;
const CONTROL_CHARACTER = /\p{Cc}/u;
const CONTROL_CHARACTER_BUT_SPACING = /[^\P{Cc}\t\r\n]/u;

/** Returns the checked input, or throws `validation_failed` with the problem of each field. */
export function validate<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const fields: FieldProblems = {};
  for (const { path, message } of parsed.error.issues.slice(0, MAX_REPORTED_PROBLEMS)) {
    const field = path.filter((step) => typeof step === 'string').join('.');
    fields[field] ??= message;
  }
  throw new ValidationError(fields);
}

function storableText(maxLength: number, forbidden: RegExp): z.ZodString {
  return z
    .string('is required')
    .trim()
    .min(1, 'must not be empty')
    .max(maxLength, `must have at most ${maxLength} characters`)
    .refine((text) => !forbidden.test(text), 'must not contain control characters')
    .refine((text) => text.isWellFormed(), 'must be valid Unicode');
}

/** One line of text that PostgreSQL can store. */
export function line(maxLength: number): z.ZodString {
  return storableText(maxLength, CONTROL_CHARACTER);
}

export function paragraphs(maxLength: number): z.ZodString {
  return storableText(maxLength, CONTROL_CHARACTER_BUT_SPACING);
}

export function integer(min: number, max: number): z.ZodNumber {
  const range = `must be a whole number from ${min} to ${max}`;
  return z.number(range).int(range).min(min, range).max(max, range);
}

export function futureInstant(clock: Clock): z.ZodString {
  return z.string().refine((instant) => instant > now(clock), 'must be in the future');
}

export const emailAddress = line(254)
  .toLowerCase()
  .regex(z.regexes.email, 'must be an e-mail address');

/** Another service's key or secret. It goes into a header, so it is one word of ASCII. */
export const credential = z
  .string()
  .trim()
  .regex(/^[\x21-\x7E]{8,1000}$/, 'must be pasted whole, without spaces');

export const id = z.string().refine(isId, 'must be a UUID').toLowerCase();

export const timeZone = line(64).refine(isTimeZone, 'must be a zone such as America/Sao_Paulo');

function isTimeZone(name: string): boolean {
  // PostgreSQL reads offsets and abbreviations differently from JavaScript, so only names pass.
  if (name !== 'UTC' && !name.includes('/')) return false;
  try {
    return Boolean(new Temporal.ZonedDateTime(0n, name));
  } catch {
    return false;
  }
}
