import { existsSync } from 'node:fs';
import { link, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../../kernel/config.ts';
import { readConfig } from '../../kernel/config.ts';
import { randomToken } from '../../kernel/ids.ts';
import { usePrivateCluster } from './private-cluster.ts';

/** Runs the work with settings that name a database: the given one, or the private cluster. */
export async function withDatabase<Result>(
  work: (config: Config) => Promise<Result>,
): Promise<Result> {
  const config = readConfig(process.env);
  if (config.databaseUrl) return work(config);

  await using cluster = await usePrivateCluster(config.dataDir);
  const secret = config.secret ?? (await storedSecret(config.dataDir));
  return await work({ ...config, databaseUrl: cluster.url(), secret });
}

async function storedSecret(dataDir: string): Promise<string> {
  const file = join(dataDir, 'secret');
  if (!existsSync(file)) {
    // A link appears whole or not at all, and only the first of two racing processes makes it.
    const draft = `${file}.${process.pid}`;
    await writeFile(draft, `${randomToken()}\n`, { mode: 0o600, flush: true });
    await link(draft, file).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'EEXIST') throw error;
    });
    await rm(draft);
  }
  return (await readFile(file, 'utf8')).trim();
}
