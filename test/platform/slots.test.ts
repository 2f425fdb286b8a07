import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Slots } from '../../src/kernel/database/slots.ts';

test('a wait for a connection ends at its deadline, and the next in line gets the slot', async () => {
  const slots = new Slots(1);
  const later = performance.now() + 60_000;
  assert.equal(await slots.take(later), true);
  const [impatient, patient] = [slots.take(performance.now()), slots.take(later)];
  assert.equal(await impatient, false);
  slots.giveBack();
  assert.equal(await patient, true);
  assert.equal(await slots.take(performance.now()), false);
});
