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

/** Reads one signature, and the time in milliseconds. */
export function verifiesAppmaxedu({ headers, raw }, secret, now = Date.now()) {
  const ms = headers['x-appmaxedu-timestamp'];
  if (Math.abs(now - ms) > TOLERANCE_MS) return false;
  return headers['x-appmaxedu-signature'] === `sha256=${hmac(secret, ms, raw)}`;
}

/** Reads only the last `v1`. */
export function verifiesNumers({ headers, raw }, secret, now = Date.now()) {
  const pairs = new Map(pairsOf(headers['numers-signature']));
  if (Math.abs(now - pairs.get('t') * 1000) > TOLERANCE_MS) return false;
  return pairs.get('v1') === hmac(secret, pairs.get('t'), raw);
}
