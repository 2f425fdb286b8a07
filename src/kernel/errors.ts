import { errors } from '../wording/errors.ts';
import type { Problem, Refusal } from '../wording/problem.ts';
import type { PlacedProblem } from '../wording/reader.ts';
import { requestProblems } from '../wording/request-problems.ts';

/** A failure whose code, problems and details are safe to show to the caller. */
export class KermesError extends Error {
  readonly code: string;
  readonly status: number;
  /** A `Reader` words these. `message` holds only the problem's code, for logs. */
  readonly problems: PlacedProblem[];
  readonly details: Record<string, unknown> | undefined;

  constructor({ error, code, values }: Refusal, details?: Record<string, unknown>) {
    super(code);
    this.code = error.code;
    this.status = error.status;
    this.problems = [{ code, values }];
    this.details = details;
  }
}

/** Maps each invalid field to what is wrong with it. */
export type FieldProblems = Record<string, Problem>;

export class ValidationError extends KermesError {
  readonly fields: FieldProblems;
  override readonly problems: PlacedProblem[];

  /** `schemaFields` gives the schema's name of each field that the request spelt otherwise. */
  constructor(fields: FieldProblems, schemaFields?: ReadonlyMap<string, string>) {
    super(errors.validation_failed);
    this.fields = fields;
    this.problems = Object.entries(fields).map(([field, { code, values }]) => ({
      field,
      schemaField: schemaFields?.get(field),
      code,
      values,
    }));
  }
}

/** The result, or the refusal that was thrown instead. For work on many items, where one may fail. */
export function orRefusal<Result>(decide: () => Result): Result | KermesError {
  try {
    return decide();
  } catch (error) {
    if (error instanceof KermesError) return error;
    throw error;
  }
}

export function notFound(what: string): KermesError {
  return new KermesError(requestProblems.notFound({ what }));
}

/** A mistake in the settings or the machine, which the operator has to fix. */
export class SetupError extends Error {}
