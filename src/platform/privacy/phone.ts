import { parsePhoneNumberFromString } from 'libphonenumber-js';
import type { Country } from '../tenants/country.ts';

const PHONE_CHARACTERS = /^\(?\+?[\d\s().\-/]+$/;

/** The country code typed without its plus, as WhatsApp shows it. No national number is so long. */
const BARE_INTERNATIONAL = /^(52|55)\d{10,11}$/;

/** Spellings that are no longer dialled but still typed, and today's form of each. */
const OLD_SPELLINGS: [RegExp, string][] = [
  // Mexico dropped its mobile and long-distance prefixes in 2019.
  [/^\+52(?:1|01|04[45])(\d{10})$/, '+52$1'],
  // Brazil gave mobiles a ninth digit by 2016; WhatsApp ids often lack it.
  [/^\+55(?<area>\d\d)(?<line>[6-9]\d{7})$/, '+55$<area>9$<line>'],
];

/** The library's compact rules also pass Brazilian numbers that lack their area code. */
const INCOMPLETE_BRAZILIAN = /^\+55(?![1-9]{2}(9\d{8}|[2-5]\d{7})$)/;

/** One E.164 form for all the ways that people type a phone, or null if it is not a phone. */
export function normalizePhone(typed: string, country: Country): string | null {
  // Numbers copied from a contact list carry invisible direction marks and typographic dashes.
  const visible = typed
    .replaceAll(/\p{Cf}/gu, '')
    .replaceAll(/\p{Pd}/gu, '-')
    .trim();
  if (!PHONE_CHARACTERS.test(visible)) return null;

  const dialled = visible.replaceAll(/[^\d+]/g, '').replace(/^00/, '+');
  const number = BARE_INTERNATIONAL.test(dialled) ? `+${dialled}` : dialled;
  const parsed = parsePhoneNumberFromString(number, country);
  if (!parsed) return null;

  const old = OLD_SPELLINGS.find(([pattern]) => pattern.test(parsed.number));
  const current = old ? parsePhoneNumberFromString(parsed.number.replace(...old)) : parsed;
  return current?.isValid() && !INCOMPLETE_BRAZILIAN.test(current.number) ? current.number : null;
}
