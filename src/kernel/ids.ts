import { randomBytes, randomInt } from 'node:crypto';
import { v7 } from 'uuid';

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

/** Leaves out 0, 1, I, L and O, which people misread. */
const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const ALPHANUMERIC = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** Time-ordered, so that new rows land together in their indexes. */
export function newId(): string {
  return v7();
}

export function isId(text: string): boolean {
  return UUID.test(text);
}

/** A code that a person can read aloud or type. */
export function randomCode(length: number): string {
  return randomText(CODE_ALPHABET, length);
}

export function randomAlphanumeric(length: number): string {
  return randomText(ALPHANUMERIC, length);
}

/** 256 random bits, safe in a URL or a cookie. */
export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

function randomText(alphabet: string, length: number): string {
  let text = '';
  while (text.length < length) text += alphabet.charAt(randomInt(alphabet.length));
  return text;
}
