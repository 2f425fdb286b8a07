import type { IncomingMessage } from 'node:http';
import Negotiator from 'negotiator';
import { LANGUAGES } from '../../wording/languages.ts';
import type { Language } from '../../wording/languages.ts';

type Request = Pick<IncomingMessage, 'headers'>;

const CODES = LANGUAGES.map(({ code }) => code);

export function languageOf(request: Request): Language {
  if (!request.headers['accept-language']) return 'en';
  const preferred = new Negotiator(request).language(CODES);
  return CODES.find((code) => code === preferred) ?? 'en';
}

export function prefersHtml(request: Request): boolean {
  return new Negotiator(request).mediaType(['application/json', 'text/html']) === 'text/html';
}
