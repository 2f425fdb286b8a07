import { setTimeout as sleep } from 'node:timers/promises';

/** Returns the first truthy result. The limit only keeps a broken test from hanging. */
export async function eventually(check, limitMs = 30_000) {
  const deadline = Date.now() + limitMs;
  for (;;) {
    const result = await check();
    if (result) return result;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${check}`);
    await sleep(20);
  }
}

export function times(count, make) {
  return Promise.all(Array.from({ length: count }, (_, index) => make(index)));
}

export function tally(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}
