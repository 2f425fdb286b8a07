import { crc16ccitt } from 'crc';

export interface PixCharge {
  key: string;
  name: string;
  city: string;
  amountCents?: number;
  /** Up to 25 letters and digits, which the payee's statement shows. */
  reference?: string;
}

/** The static BR Code that a bank's app reads as a QR code or as "Pix Copia e Cola". */
export function pixCode({ key, name, city, amountCents, reference = '***' }: PixCharge): string {
  const payload = [
    field('00', '01'),
    field('26', field('00', 'br.gov.bcb.pix') + field('01', key)),
    field('52', '0000'),
    field('53', '986'),
    amountCents === undefined ? '' : field('54', (amountCents / 100).toFixed(2)),
    field('58', 'BR'),
    field('59', pixText(name, 25)),
    field('60', pixText(city, 15)),
    field('62', field('05', reference)),
    '6304',
  ].join('');
  return payload + crc16ccitt(payload).toString(16).toUpperCase().padStart(4, '0');
}

function field(id: string, value: string): string {
  return id + String(value.length).padStart(2, '0') + value;
}

/** Banks disagree on the length of anything but ASCII. */
export function pixText(text: string, maxLength: number): string {
  return text
    .normalize('NFKD')
    .replaceAll(/[^\x20-\x7E]/g, '')
    .slice(0, maxLength)
    .trim();
}
