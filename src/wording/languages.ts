export const LANGUAGES = [
  { code: 'en', locale: 'en-US', name: 'English' },
  { code: 'pt', locale: 'pt-BR', name: 'Português' },
  { code: 'es', locale: 'es-MX', name: 'Español' },
] as const;

export type Language = (typeof LANGUAGES)[number]['code'];

/** One text in ICU message syntax. */
export type Wording = [en: string, pt: string, es: string];

const POSITIONS = { en: 0, pt: 1, es: 2 } as const;

export function inLanguage(wording: Wording, language: Language): string {
  return wording[POSITIONS[language]];
}

export function localeOf(language: Language): string {
  return LANGUAGES[POSITIONS[language]].locale;
}
