import { writeAmount } from '../../wording/write-amount.ts';
import { locale } from './language.ts';

export function money(cents: number, currency: string): string {
  return writeAmount(cents, currency, locale);
}

export function reais(cents: number): string {
  return money(cents, 'BRL');
}

export function count(value: number): string {
  return value.toLocaleString(locale);
}

/** In the browser's time zone. */
export function dateTime(instant: string | null): string {
  if (!instant) return '—';
  return new Date(instant).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}

export function dateTimeIn(timeZone: string, instant: string): string {
  return new Date(instant).toLocaleString(locale, {
    year: 'numeric',
    month: 'long',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
    timeZone,
  });
}

/** From `2027-03-15`. */
export function shortDay(day: string): string {
  return new Date(day).toLocaleDateString(locale, {
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
  });
}

export function longDay(day: string): string {
  return new Date(day).toLocaleDateString(locale, { dateStyle: 'medium', timeZone: 'UTC' });
}

export function padded(number: number, { padding }: { padding: number }): string {
  return String(number).padStart(padding, '0');
}

/** Kermes may be open under another name than its public one, and pages ask no other host. */
export function pathOf(url: string): string {
  return new URL(url).pathname;
}
