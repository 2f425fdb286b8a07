import { z } from 'zod';
import { fieldProblems } from '../wording/field-problems.ts';
import type { Problem } from '../wording/problem.ts';
import { decodeProblem, encodeProblem } from '../wording/problem.ts';
import type { Clock } from './clock.ts';
import { now } from './clock.ts';
import type { FieldProblems } from './errors.ts';
import { ValidationError } from './errors.ts';
import { isId } from './ids.ts';

const MAX_REPORTED_PROBLEMS = 20;
/** A limit this high only guards the arithmetic, so people hear of it only if they pass it. */
const REMOTE_CENTS = 10 ** 10;
const CONTROL_CHARACTER = /\p{Cc}/u;
const CONTROL_CHARACTER_BUT_SPACING = /[^\P{Cc}\t\r\n]/u;

/** Returns the checked input, or throws `validation_failed` with the problem of each field. */
export function validate<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const parsed = schema.safeParse(input, { reportInput: true });
  if (parsed.success) return parsed.data;
  const fields: FieldProblems = {};
  for (const issue of parsed.error.issues.slice(0, MAX_REPORTED_PROBLEMS)) {
    const field = issue.path.filter((step) => typeof step === 'string').join('.');
    fields[field] ??= problemOfIssue(issue);
  }
  throw new ValidationError(fields);
}

/** The message for a zod rule, which `validate` turns back into the problem. */
export function says(problem: Problem): string {
  return encodeProblem(problem);
}

/** Zod's own messages are never shown: a rule that names no problem gets a general one. */
export function problemOfIssue(issue: z.core.$ZodIssue): Problem {
  const named = decodeProblem(issue.message);
  if (named) return named;
  if (issue.code === 'invalid_type' && (issue.input ?? null) === null)
    return fieldProblems.required();
  if (issue.code === 'too_big') return tooBig(issue.origin, Number(issue.maximum));
  if (issue.code === 'too_small') return tooSmall(issue.origin, Number(issue.minimum));
  return fieldProblems.invalid();
}

function tooBig(origin: string, most: number): Problem {
  if (origin === 'string') return fieldProblems.tooLong({ most });
  return origin === 'array'
    ? fieldProblems.tooManyItems({ most })
    : fieldProblems.atMost({ max: most });
}

function tooSmall(origin: string, fewest: number): Problem {
  if (origin !== 'string' && origin !== 'array') return fieldProblems.atLeast({ min: fewest });
  if (fewest === 1) return fieldProblems.empty();
  return origin === 'array'
    ? fieldProblems.tooFewItems({ fewest })
    : fieldProblems.tooShort({ fewest });
}

function storableText(maxLength: number, forbidden: RegExp): z.ZodString {
  return z
    .string(says(fieldProblems.required()))
    .trim()
    .min(1, says(fieldProblems.empty()))
    .max(maxLength, says(fieldProblems.tooLong({ most: maxLength })))
    .refine((text) => !forbidden.test(text), says(fieldProblems.controlCharacters()))
    .refine((text) => text.isWellFormed(), says(fieldProblems.brokenUnicode()));
}

/** One line of text that PostgreSQL can store. */
export function line(maxLength: number): z.ZodString {
  return storableText(maxLength, CONTROL_CHARACTER);
}

export function paragraphs(maxLength: number): z.ZodString {
  return storableText(maxLength, CONTROL_CHARACTER_BUT_SPACING);
}

function wholeNumber(min: number, max: number, problem: Problem): z.ZodNumber {
  const range = says(problem);
  return z.number(range).int(range).min(min, range).max(max, range);
}

export function integer(min: number, max: number): z.ZodNumber {
  return wholeNumber(min, max, fieldProblems.wholeNumberBetween({ min, max }));
}

/** In cents. */
export function amountBetween(lowest: number, highest: number, currency: string): z.ZodNumber {
  const [min, max] = [
    { cents: lowest, currency },
    { cents: highest, currency },
  ];
  if (highest >= REMOTE_CENTS) {
    const tooLow = says(fieldProblems.amountTooLow({ min, max }));
    const tooHigh = says(fieldProblems.amountTooHigh({ min, max }));
    const outside = says(fieldProblems.amountBetween({ min, max }));
    return z.number(outside).min(lowest, tooLow).max(highest, tooHigh).int(outside);
  }
  const problem =
    lowest === highest
      ? fieldProblems.exactAmount({ amount: min })
      : fieldProblems.amountBetween({ min, max });
  return wholeNumber(lowest, highest, problem);
}

/** In basis points. */
export function rateBetween(min: number, max: number): z.ZodNumber {
  return wholeNumber(min, max, fieldProblems.rateBetween({ min, max }));
}

export function futureInstant(clock: Clock): z.ZodString {
  return z.string().refine((instant) => instant > now(clock), says(fieldProblems.notFuture()));
}

export const emailAddress = line(254)
  .toLowerCase()
  .regex(z.regexes.email, says(fieldProblems.notEmail()));

/** Another service's key or secret. It goes into a header, so it is one word of ASCII. */
export const credential = z
  .string()
  .trim()
  .regex(/^[\x21-\x7E]{8,1000}$/, says(fieldProblems.notCredential()));

export const id = z.string().refine(isId, says(fieldProblems.notId())).toLowerCase();

export const timeZone = line(64).refine(isTimeZone, says(fieldProblems.notTimeZone()));

function isTimeZone(name: string): boolean {
  // PostgreSQL reads offsets and abbreviations differently from JavaScript, so only names pass.
  if (name !== 'UTC' && !name.includes('/')) return false;
  try {
    return Boolean(new Temporal.ZonedDateTime(0n, name));
  } catch {
    return false;
  }
}
