import { randomAlphanumeric } from '../../kernel/ids.ts';
import type { Surface } from '../../kernel/rest/surface.ts';

/** 43 letters and digits hold 256 bits. */
const SECRET_LENGTH = 43;

export function newKeySecret({ keyFormat }: Surface): { prefix: string; secret: string } {
  const prefix = keyFormat.marker + randomAlphanumeric(keyFormat.prefixLength).toLowerCase();
  return { prefix, secret: `${prefix}_${randomAlphanumeric(SECRET_LENGTH)}` };
}

/** Null when the text does not have the form of this surface's keys. */
export function prefixOf({ keyFormat }: Surface, secret: string): string | null {
  const length = keyFormat.marker.length + keyFormat.prefixLength;
  const fits = secret.startsWith(keyFormat.marker) && secret.length === length + 1 + SECRET_LENGTH;
  return fits ? secret.slice(0, length) : null;
}
