import ipaddr from 'ipaddr.js';
import type { AddressRange } from '../../../kernel/config.ts';

/** Why a destination is refused, as it appears in `details.reason` and after `blocked:`. */
export type Refusal =
  | 'malformed'
  | 'credentials'
  | 'scheme'
  | 'port'
  | 'internal_name'
  | 'private_address'
  | 'unresolvable';

const PUBLIC_PORTS = new Set(['', '8443']);

/** A single label, a trailing dot, or an ending that only private networks use. */
const INTERNAL_NAME =
  /^[^.]*$|\.$|\.(localhost|localdomain|local|internal|intranet|private|corp|home|lan|arpa)$/;

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
/** Azure serves its metadata from an address in public space. */
const AZURE_METADATA = '168.63.129.16';

/** The URL parser has already turned decimal, octal and hex spellings into the usual one. */
export function literalAddress(url: URL): string | null {
  const host = url.hostname.replaceAll(/^\[|\]$/g, '');
  return ipaddr.IPv6.isValid(host) || ipaddr.IPv4.isValidFourPartDecimal(host) ? host : null;
}

/** What can be refused without asking DNS. */
export function refuseUrl(url: URL, trusted: AddressRange[]): Refusal | null {
  if (url.protocol !== 'https:' && url.protocol !== 'http:') return 'scheme';
  if (url.username || url.password) return 'credentials';
  // Only the addresses can tell whether the operator's exemption applies.
  return trusted.length > 0 ? null : refusePublicUrl(url);
}

/** The whole rule, given every address of the host. */
export function refuseDestination(
  url: URL,
  addresses: string[],
  trusted: AddressRange[],
): Refusal | null {
  const refusal = refuseUrl(url, trusted);
  if (refusal) return refusal;
  if (addresses.length === 0) return refusePublicUrl(url) ?? 'unresolvable';
  const untrusted = addresses.filter((address) => !isWithin(address, trusted));
  if (untrusted.length === 0) return null;
  return refusePublicUrl(url) ?? (untrusted.every(isPublic) ? null : 'private_address');
}

function refusePublicUrl(url: URL): Refusal | null {
  if (url.protocol !== 'https:') return 'scheme';
  if (!PUBLIC_PORTS.has(url.port)) return 'port';
  return !literalAddress(url) && INTERNAL_NAME.test(url.hostname) ? 'internal_name' : null;
}

function isWithin(address: string, ranges: AddressRange[]): boolean {
  const parsed = ipaddr.parse(address);
  return ranges.some((range) => range[0].kind() === parsed.kind() && parsed.match(range));
}

/** IPv6 forms that wrap an IPv4 address (mapped, NAT64, 6to4, Teredo) are never `unicast`. */
function isPublic(address: string): boolean {
  const parsed = ipaddr.parse(address);
  if (parsed.range() !== 'unicast' || address === AZURE_METADATA) return false;
  return parsed.kind() === 'ipv4' || parsed.match(GLOBAL_IPV6);
}
