import { sum } from '../../kernel/collections.ts';
import { isId } from '../../kernel/ids.ts';
import { emailAddress } from '../../kernel/validation.ts';
import { normalizePhone } from '../privacy/phone.ts';

/** A letter in a CNPJ, allowed since 2026, counts as its distance from `0` in ASCII. */
function weightedSum(text: string, weightAt: (index: number) => number): number {
  return sum(
    Array.from(text, (character, index) => (character.charCodeAt(0) - 48) * weightAt(index)),
  );
}

export function isClabe(digits: string): boolean {
  return (
    /^\d{18}$/.test(digits) && weightedSum(digits, (index) => [3, 7, 1][index % 3] ?? 0) % 10 === 0
  );
}

/** Both end in two modulo-11 digits, weighted 2, 3, … from the right, up to `topWeight`. */
function hasCheckDigits(text: string, topWeight: number): boolean {
  const isRightAt = (end: number): boolean => {
    const rest =
      weightedSum(text.slice(0, end), (index) => 2 + ((end - 1 - index) % (topWeight - 1))) % 11;
    return text[end] === String(rest < 2 ? 0 : 11 - rest);
  };
  return !/^(.)\1+$/.test(text) && isRightAt(text.length - 2) && isRightAt(text.length - 1);
}

export function isCpf(digits: string): boolean {
  return /^\d{11}$/.test(digits) && hasCheckDigits(digits, 11);
}

export function isCnpj(text: string): boolean {
  return /^[\dA-Z]{12}\d\d$/.test(text) && hasCheckDigits(text, 9);
}

/** A Pix key in the form that banks look up, or null. Eleven bare digits are read only as a CPF. */
export function normalizePixKey(typed: string): string | null {
  if (isId(typed)) return typed.toLowerCase();
  if (typed.includes('@'))
    return typed.length <= 77 ? (emailAddress.safeParse(typed).data ?? null) : null;
  if (/^[+(]/.test(typed)) return /^\+55.*/.exec(normalizePhone(typed, 'BR') ?? '')?.[0] ?? null;
  const bare = typed.replaceAll(/[\s./-]/g, '').toUpperCase();
  return isCpf(bare) || isCnpj(bare) ? bare : null;
}
