import assert from 'node:assert/strict';
import { test } from 'node:test';
import { noteRequest, pacedBatchSize } from '../../src/kernel/threads/pace.ts';

test("long work makes room for others' requests, not for its own tenant's, and not for long", (t) => {
  let now = 0;
  t.mock.method(performance, 'now', () => now);
  const sizes = () => ['a', 'b'].map((tenant) => pacedBatchSize(tenant, 500));
  assert.deepEqual(sizes(), [500, 500]);
  noteRequest('a');
  assert.deepEqual(sizes(), [500, 100]);
  for (const caller of ['b', 'a', 'a']) noteRequest(caller);
  assert.deepEqual(sizes(), [100, 100]);
  now += 1001;
  noteRequest('a');
  assert.deepEqual(sizes(), [500, 100]);
});
