import { createHmac } from 'node:crypto';

// Receivers' checks, written from each dialect's description and sharing no code with Kermes.

const TOLERANCE_MS = 300_000;

function hmac(secret, timestamp, raw) {
  return createHmac('sha256', secret)
    .update(Buffer.concat([Buffer.from(`${timestamp}.`), raw]))
    .digest('hex');
}

function pairsOf(header) {
  return header.split(',').map((pair) => pair.split('='));
}

/** Accepts if any `v1` matches. */
export function verifiesRafflehub({ headers, raw }, secret, now = Date.now()) {
  const pairs = pairsOf(headers['x-rafflehub-signature']);
  const [, seconds] = pairs.find(([name]) => name === 't');
  if (Math.abs(now - seconds * 1000) > TOLERANCE_MS) return false;
  return pairs.some(([name, value]) => name === 'v1' && value === hmac(secret, seconds, raw));
}
