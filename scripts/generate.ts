import { spawnSync } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { present } from '../src/kernel/collections.ts';
import type { Files } from './generated-files.ts';
import { graphqlFiles, referenceFiles, stalePaths } from './generated-files.ts';

async function write(files: Files): Promise<string[]> {
  const stale = await stalePaths(files);
  for (const path of stale) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, present(files[path]));
    console.log(`Wrote ${path}`);
  }
  return stale;
}

const written = await write(await graphqlFiles());
if (written.some((path) => path.startsWith('src/generated/'))) {
  // The routes in this process were built before their operations changed.
  const again = spawnSync(process.execPath, ['bin/task.js', 'scripts/generate'], {
    stdio: 'inherit',
  });
  process.exitCode = again.status ?? 1;
} else {
  await write(referenceFiles());
}
