import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Cluster } from '../src/cli/cluster/private-cluster.ts';
import { usePrivateCluster } from '../src/cli/cluster/private-cluster.ts';

/** Runs the work on a new PostgreSQL cluster, which is deleted afterwards. */
export async function withScratchCluster<Result>(
  settings: string[],
  work: (cluster: Cluster) => Promise<Result>,
): Promise<Result> {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'kermes-scratch-'));
  await using cluster = await usePrivateCluster(folder.path, settings);
  return await work(cluster);
}
