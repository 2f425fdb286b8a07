import type { Mask } from '../../kernel/access/directives.ts';

/** Skips "de", "da" and the like, and takes a letter with its accents. */
const NEXT_INITIAL = /\s(?!(?:d[aeo]s?|del|l[ao]s?|[ey])\s)(\p{L}\p{M}*)/iu;
const FIRST_WORD = /^[\p{L}\p{M}'’-]+/u;

/** María Rodríguez becomes `María R.` */
function maskName(name: string): string {
  // Letters only, in case someone typed a phone or an address where the name goes.
  const first = name.includes('@') ? undefined : FIRST_WORD.exec(name)?.[0];
  const initial = NEXT_INITIAL.exec(name)?.[1];
  return initial ? `${first ?? '***'} ${initial.toUpperCase()}.` : (first ?? '***');
}

/** ana@example.com becomes `a***@e***.com`. A domain can name a person too. */
function maskEmail(email: string): string {
  const domainInitial = email.charAt(email.lastIndexOf('@') + 1);
  return `${email.charAt(0)}***@${domainInitial}***${email.slice(email.lastIndexOf('.'))}`;
}

/** Keeps the last two digits, at a fixed width. */
function maskPhone(phone: string): string {
  return `********${phone.slice(-2)}`;
}

/** What stands where a name was, after its owner asked to be forgotten. */
export const ERASED = '[erased]';

export const masks: Record<Mask, (value: string) => string> = {
  name: maskName,
  email: maskEmail,
  phone: maskPhone,
  document: (digits) => `*********${digits.slice(-2)}`,
  text: () => '***',
};
