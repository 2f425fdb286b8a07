import 'reflect-metadata';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Lane } from '../../../src/platform/webhooks/engine/lane.ts';
import { SharedSlots } from '../../../src/platform/webhooks/engine/slots.ts';

const endpoint = { tenantId: 'tenant', consecutiveFailures: 0 };

/** A lane whose first claim is under way. Each claim ends when the test says so. */
function claimingLane() {
  const calls = [];
  let claim;
  const host = {
    slots: new SharedSlots(),
    now: () => 0,
    claim() {
      calls.push('claim');
      claim = Promise.withResolvers();
      return claim.promise;
    },
    release: async (deliveries) => void calls.push(`release ${deliveries.length}`),
    report: assert.ifError,
    onIdle: () => calls.push('idle'),
  };
  const lane = new Lane(host, 'endpoint');
  lane.wake();
  const endClaim = (deliveries = []) => {
    claim.resolve({ endpoint, deliveries });
    return nextTurn();
  };
  return { lane, calls, endClaim };
}

test('a lane that finds nothing ends', async () => {
  const { calls, endClaim } = claimingLane();
  await endClaim();
  assert.deepEqual(calls, ['claim', 'idle']);
});

test('work that is announced during a claim gets one more claim, after it', async () => {
  const { lane, calls, endClaim } = claimingLane();
  lane.wake();
  lane.wake();
  assert.deepEqual(calls, ['claim']);
  await endClaim();
  await endClaim();
  assert.deepEqual(calls, ['claim', 'claim', 'idle']);
});

test('a lane that is stopped during a claim gives back what it gets, and claims no more', async () => {
  const { lane, calls, endClaim } = claimingLane();
  lane.stop();
  lane.wake();
  await endClaim([{ endpoint, claimedAtMs: 0 }]);
  assert.deepEqual(calls, ['claim', 'release 1', 'idle']);
});
