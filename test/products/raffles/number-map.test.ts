import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { BLOCK_SIZE, NumberMap } from '../../../src/products/raffles/numbers/number-map.ts';

test('rank r picks the r-th free position, so a uniform rank is a uniform pick', async () => {
  const step = fc.record({
    action: fc.constantFrom('fill', 'release', 'pick'),
    at: fc.nat(),
    length: fc.nat(5000),
  });
  const property = fc.property(
    fc.integer({ min: 10, max: 3 * BLOCK_SIZE + 5 }),
    fc.array(step, { maxLength: 12 }),
    (size, steps) => {
      const map = new NumberMap(size, []);
      const taken = Array.from({ length: size }, () => false);

      for (const { action, at, length } of steps) {
        if (action === 'pick') {
          // Several picks are planned before any is resolved, as in one batch of orders.
          const free = [...taken.keys()].filter((position) => !taken[position]);
          const ranks = Array.from(
            { length: Math.min(length % 6, free.length) },
            (_, index) => (at + index * 997) % (free.length - index),
          );
          const picks = ranks.map((rank) => map.pickRandom(() => rank));
          const expected = ranks.map((rank) => free.splice(rank, 1)[0]);
          assert.deepEqual(
            picks.map((pick) => map.takePick(pick)),
            expected,
          );
          for (const position of expected) taken[position] = true;
          continue;
        }
        for (
          let position = at % size;
          position < Math.min(size, (at % size) + length);
          position++
        ) {
          if (taken[position] === (action === 'fill')) continue;
          if (action === 'fill') map.take(position);
          else map.release(position);
          taken[position] = action === 'fill';
        }
      }

      assert.equal(map.free, taken.filter((isTaken) => !isTaken).length);
      const inRanges = map
        .takenRanges(0, size - 1)
        .flatMap(([first, last]) =>
          Array.from({ length: last - first + 1 }, (_, index) => first + index),
        );
      assert.deepEqual(
        inRanges,
        [...taken.keys()].filter((position) => taken[position]),
      );
    },
  );
  await fc.assert(property, { seed: 2, numRuns: 150 });
});
