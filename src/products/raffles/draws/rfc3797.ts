import { hash } from 'node:crypto';

/** Each source's numbers in ascending order, each followed by a period, and then a slash. */
export function keyOf(sources: number[][]): string {
  return sources
    .map(
      (numbers) =>
        `${numbers
          .toSorted((a, b) => a - b)
          .map((number) => `${number}.`)
          .join('')}/`,
    )
    .join('');
}

/**
 * RFC 3797's selection: `count` places in a pool, from 0. The whole 128-bit hash is divided, so
 * unlike the RFC's sample program it is unbiased for a pool of any size.
 */
export function select(key: string, poolSize: number, count: number): number[] {
  const selected: number[] = [];
  while (selected.length < Math.min(count, poolSize)) {
    const round = Buffer.alloc(2);
    round.writeUInt16BE(selected.length);
    const digest = hash('md5', Buffer.concat([round, Buffer.from(key), round]));
    let place = Number(BigInt(`0x${digest}`) % BigInt(poolSize - selected.length));
    // The remainder counts only those who are still in the pool.
    for (const gone of selected.toSorted((a, b) => a - b)) if (gone <= place) place++;
    selected.push(place);
  }
  return selected;
}
