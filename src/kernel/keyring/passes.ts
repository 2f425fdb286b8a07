import { errors } from '../../wording/errors.ts';
import type { Services } from '../context.ts';
import { KermesError } from '../errors.ts';

/** A short-lived token for a URL, which carries what its bearer may do. Nothing is stored. */
export function issuePass(
  { keyring, clock }: Services,
  purpose: string,
  grant: object,
  lifetimeMs: number,
): string {
  return keyring.seal(
    JSON.stringify({ grant, expiresAt: clock.now() + lifetimeMs }),
    `pass:${purpose}`,
  );
}

export function readPass({ keyring, clock }: Services, purpose: string, token = ''): unknown {
  try {
    const { grant, expiresAt } = JSON.parse(keyring.unseal(token, `pass:${purpose}`)) as {
      grant: unknown;
      expiresAt: number;
    };
    if (expiresAt > clock.now()) return grant;
  } catch {
    // A forged token gets the same answer as an expired one.
  }
  throw new KermesError(errors.invalid_token);
}
