import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

const ACCEPTABLE_ID = /^[\w.-]{8,64}$/;

export function newRequestId(): string {
  const uuid = randomUUID(); // Drawn from a cached pool, unlike randomBytes.
  return `req_${uuid.slice(0, 8)}${uuid.slice(24)}`;
}

/** Keeps the caller's own id when it is well formed. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers['x-request-id'];
  return typeof given === 'string' && ACCEPTABLE_ID.test(given) ? given : newRequestId();
}
