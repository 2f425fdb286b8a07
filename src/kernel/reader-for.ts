import type { Language } from '../wording/languages.ts';
import { Reader } from '../wording/reader.ts';
import type { Catalog } from './catalog.ts';

/** The API's English is for integrators, and its other languages are for people. */
export function readerFor({ dictionary }: Catalog, language: Language): Reader {
  return new Reader(dictionary, { language, isIntegrator: language === 'en' });
}
