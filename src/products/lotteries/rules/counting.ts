/** Exact. Zero where there is no way to choose. */
export function choose(total: number, taken: number): bigint {
  if (taken < 0 || taken > total) return 0n;
  let ways = 1n;
  for (let step = 1; step <= taken; step++)
    ways = (ways * BigInt(total - taken + step)) / BigInt(step);
  return ways;
}

/** The ways to take `taken` of `total` things so that exactly `hits` are among the `marked` ones. */
export function waysToHit(total: number, marked: number, taken: number, hits: number): bigint {
  return choose(marked, hits) * choose(total - marked, taken - hits);
}

/** The ways to take one thing from each column so that exactly `hits` are marked. */
export function waysAcrossColumns(
  columns: { size: number; marked: number }[],
  hits: number,
): bigint {
  let ways = [1];
  for (const { size, marked } of columns) {
    const before = ways;
    ways = [...before, 0].map(
      (missing, count) => missing * (size - marked) + (before[count - 1] ?? 0) * marked,
    );
  }
  return BigInt(ways[hits] ?? 0);
}

/** Counts the set bits of a 32-bit word. */
export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
