import { isMainThread } from 'node:worker_threads';

const STRETCH_MS = 0.5;
const PAUSE_MS = 0.01;

const neverSet = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
let resumedAt = 0;

/**
 * Call it often in a thread's long loops. Even at the lowest priority, a thread keeps its core for
 * milliseconds at a time, while a request waits for it.
 */
export function giveWay(): void {
  if (isMainThread || performance.now() - resumedAt < STRETCH_MS) return;
  Atomics.wait(neverSet, 0, 0, PAUSE_MS);
  resumedAt = performance.now();
}
