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

/** Database errors quote the row's values after their first line and in their own fields. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    message: error.message.split('\n')[0],
    frames: error.stack?.match(/(?<=^ +at ).*/gm),
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}
