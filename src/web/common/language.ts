import { IntlMessageFormat } from 'intl-messageformat';
import type { Wording } from '../../wording/languages.ts';
import { inLanguage, LANGUAGES } from '../../wording/languages.ts';

export { LANGUAGES, type Wording };

const preferences = [
  localStorage.getItem('language'),
  ...navigator.languages,
  document.querySelector<HTMLMetaElement>('meta[property="og:locale"]')?.content,
];

/** It is fixed for as long as the page lives. */
export const language =
  preferences.flatMap((tag) => LANGUAGES.filter(({ code }) => tag?.startsWith(code)))[0] ??
  LANGUAGES[0];

export const { locale } = language;

export function chooseLanguage(code: string): void {
  localStorage.setItem('language', code);
  location.reload();
}

type Values = Record<string, string | number>;

export function say(wording: Wording, values?: Values): string {
  const text = inLanguage(wording, language.code);
  return values ? (new IntlMessageFormat(text, locale).format(values) as string) : text;
}

/** Each file keeps its own texts. The types refuse a missing key or a missing language. */
export function messages<Key extends string>(
  wordings: Record<Key, Wording>,
): (key: Key, values?: Values) => string {
  return (key, values) => say(wordings[key], values);
}
