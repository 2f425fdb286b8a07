import { parentPort, workerData } from 'node:worker_threads';
import { findTable } from './find-table.ts';
import { gridsOf } from './grids.ts';
import type { TableRequest } from './table.ts';
import { UnreadableError } from './table.ts';

const { bytes, request } = workerData as { bytes: Uint8Array; request: TableRequest };
try {
  parentPort?.postMessage(findTable(await gridsOf(Buffer.from(bytes), request.maxRows), request));
} catch (error) {
  if (!(error instanceof UnreadableError)) throw error;
  parentPort?.postMessage(error.message);
}
