import { errors } from '../wording/errors.ts';
import { requestProblems } from '../wording/request-problems.ts';
import { isDatabaseUnreachable, isLockTimeout } from './database/database-errors.ts';
import { KermesError } from './errors.ts';
import type { Logger } from './log.ts';

/** Turns whatever was thrown into an error that a caller may see, and logs what it hides. */
export function toPublicError(error: unknown, log: Logger, requestId: string | null): KermesError {
  if (error instanceof KermesError) return error;
  if (isLockTimeout(error)) {
    log.warn({ err: error, requestId }, 'gave up waiting for a lock');
    return new KermesError(requestProblems.beingChanged());
  }
  log.error({ err: error, requestId }, 'request failed');
  return new KermesError(
    isDatabaseUnreachable(error) ? errors.service_unavailable : errors.internal_error,
  );
}
