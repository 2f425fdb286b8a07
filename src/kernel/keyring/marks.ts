import { randomBytes } from 'node:crypto';
import { isSameSecret } from '../same-secret.ts';
import type { Keyring } from './keyring.ts';

const PART_LENGTH = 22;

/** A random name that only Kermes can make, for one purpose. Nothing is stored. */
export function newMark(keyring: Keyring, purpose: string): string {
  return signed(keyring, purpose, randomBytes(16).toString('base64url'));
}

export function isMark(keyring: Keyring, purpose: string, mark: string): boolean {
  return isSameSecret(mark, signed(keyring, purpose, mark.slice(0, PART_LENGTH)));
}

function signed(keyring: Keyring, purpose: string, name: string): string {
  return name + keyring.digest(`mark ${purpose} ${name}`).slice(0, PART_LENGTH);
}
