import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import { says } from '../../kernel/validation.ts';
import { fieldProblems } from '../../wording/field-problems.ts';

interface Cost {
  N: number;
  r: number;
  p: number;
}

/** One of OWASP's equivalent scrypt settings, the one that takes 32 MiB. */
const COST: Cost = { N: 2 ** 15, r: 8, p: 3 };

export const newPassword = z
  .string(says(fieldProblems.required()))
  .min(10, says(fieldProblems.tooShort({ fewest: 10 })))
  .max(200, says(fieldProblems.tooLong({ most: 200 })));

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const hash = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, hash.toString('base64url')].join('$');
}

/** Takes as long without a stored hash, so that timing does not tell who has an account. */
export async function verifyPassword(
  password: string,
  stored: string | undefined,
): Promise<boolean> {
  if (stored === undefined) {
    await hashPassword(password);
    return false;
  }
  const [, N, r, p, salt = '', hash = ''] = stored.split('$');
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(hash, 'base64url'));
}

function derive(password: string, salt: string, cost: Cost): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, 32, options, (error, key) => {
      if (error) reject(error);
      else resolve(key);
    });
  });
}
