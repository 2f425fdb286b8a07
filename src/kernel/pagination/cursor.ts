import { errors } from '../../wording/errors.ts';
import type { Context } from '../context.ts';
import { KermesError } from '../errors.ts';
import { isSameSecret } from '../same-secret.ts';

export type Position = (string | number)[];

/** `list` names the list and its filter; a cursor works only there, and only for its tenant. */
export function writeCursor(ctx: Context, list: string, position: Position): string {
  const payload = Buffer.from(JSON.stringify(position)).toString('base64url');
  return `${payload}.${signature(ctx, list, payload)}`;
}

export function readCursor(ctx: Context, list: string, cursor: string): Position {
  const [payload = ''] = cursor.split('.', 1);
  if (!isSameSecret(cursor, `${payload}.${signature(ctx, list, payload)}`)) {
    throw new KermesError(errors.invalid_cursor);
  }
  return JSON.parse(Buffer.from(payload, 'base64url').toString()) as Position;
}

function signature(ctx: Context, list: string, payload: string): string {
  return ctx.keyring.signCursor(`${ctx.actor.standing?.tenantId}\n${list}\n${payload}`);
}
