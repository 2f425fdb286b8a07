import { KermesError, ValidationError } from '../kernel/errors.ts';
import { Reader } from '../wording/reader.ts';

interface DescribedFailure {
  code: string;
  message: string;
  details: Record<string, unknown> | undefined;
}

/** An error as REST and GraphQL both tell it. */
export function describeFailure(error: KermesError, reader: Reader): DescribedFailure {
  const { code, problems, details } = error;
  const message = reader.message(problems);
  if (!(error instanceof ValidationError)) return { code, message, details };
  const fields = Object.entries(error.fields).map(
    ([field, problem]) => [field, reader.word(problem)] as const,
  );
  return { code, message, details: { fields: Object.fromEntries(fields) } };
}
