import { hash } from 'node:crypto';

export function weakETag(body: Buffer): string {
  return `W/"${hash('sha1', body, 'base64url')}"`;
}

/**
 * RFC 9110's weak comparison. The usual `fresh` package also wants the request to lack
 * `Cache-Control: no-cache`, which `fetch` adds to every conditional request.
 */
export function matchesETag(ifNoneMatch: string | undefined, etag: string): boolean {
  if (ifNoneMatch === undefined) return false;
  const opaque = etag.slice('W/'.length);
  return ifNoneMatch.split(',').some((candidate) => ['*', etag, opaque].includes(candidate.trim()));
}
