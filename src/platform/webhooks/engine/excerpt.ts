export const EXCERPT_BYTES = 1024;

/** Text that PostgreSQL can store and a terminal can show, in at most 1 KB. */
export function toExcerpt(start: Buffer, contentEncoding: string | undefined): string | null {
  if (start.length === 0) return null;
  // We ask for no compression, and unpack nothing that a stranger sends.
  if (contentEncoding && contentEncoding !== 'identity') return '[compressed body]';
  const text = start.toString('utf8', 0, EXCERPT_BYTES).replaceAll(/[^\P{Cc}\t\r\n]/gu, '\uFFFD');
  // Replacement characters take three bytes each, so the text may have grown.
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(EXCERPT_BYTES));
  return text.slice(0, read);
}
