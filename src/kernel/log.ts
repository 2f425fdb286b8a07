import pino from 'pino';

export type Logger = pino.Logger;

const MAX_BUFFERED_BYTES = 16 * 1024 * 1024;

/** Logs JSON lines to standard error, which leaves standard output to the commands. */
export function createLogger(level: string, destination?: pino.DestinationStream): Logger {
  return pino(
    { level, serializers: { err: describeError } },
    destination ?? pino.destination({ dest: 2, sync: false, maxLength: MAX_BUFFERED_BYTES }),
  );
}

/** pg-boss reports plain copies of the errors that it catches. */
function isErrorLike(error: unknown): error is Partial<Error> & { message: string } {
  return error instanceof Object && 'message' in error && typeof error.message === 'string';
}

/** Database errors quote the row's values after their first line and in their own fields. */
function describeError(error: unknown): object {
  if (!isErrorLike(error)) return { message: String(error) };
  const code = 'code' in error ? error.code : undefined;
  // A parser's errors, and PostgreSQL's class 22, quote the input even in their first line.
  const quotesInput =
    error instanceof SyntaxError ||
    error.stack?.startsWith('SyntaxError') ||
    (typeof code === 'string' && code.startsWith('22'));
  return {
    type: error.name,
    code,
    message: quotesInput ? undefined : error.message.split('\n')[0],
    frames: error.stack?.match(/(?<=^ +at ).*/gm),
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}
