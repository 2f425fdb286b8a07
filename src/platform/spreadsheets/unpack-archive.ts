import { buffer } from 'node:stream/consumers';
import { zipSync } from 'fflate';
import { fromBufferPromise } from 'yauzl';
import { fileProblems } from '../problems/file-problems.ts';
import { UnreadableError } from './table.ts';

const MAX_UNPACKED_BYTES = 100 * 1024 * 1024;
const MAX_ENTRIES = 10_000;

/**
 * The same archive without compression. SheetJS would inflate whatever is there, outside the
 * thread's capped heap; yauzl stops at the size that each entry declares.
 */
export async function unpackArchive(bytes: Buffer): Promise<Uint8Array> {
  const archive = await fromBufferPromise(bytes);
  if (archive.entryCount > MAX_ENTRIES) throw new UnreadableError(fileProblems.tooManyParts());
  const files = new Map<string, Buffer>();
  let unpacked = 0;
  for await (const entry of archive.eachEntry()) {
    unpacked += entry.uncompressedSize;
    if (unpacked > MAX_UNPACKED_BYTES) throw new UnreadableError(fileProblems.unpacksTooLarge());
    files.set(entry.fileName, await buffer(await archive.openReadStreamPromise(entry)));
  }
  return zipSync(Object.fromEntries(files), { level: 0 });
}
