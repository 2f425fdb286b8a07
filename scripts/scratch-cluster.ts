import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Cluster } from '../src/cli/cluster/private-cluster.ts';
import { usePrivateCluster } from '../src/cli/cluster/private-cluster.ts';

/** Runs the work on a new PostgreSQL cluster, which is deleted afterwards. */
export async function withScratchCluster<Result>(
  settings: string[],
  work: (cluster: Cluster) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'kermes-scratch-'));
  const cluster = await usePrivateCluster(folder, settings);
  try {
    return await work(cluster);
  } finally {
    await cluster.release();
    await rm(folder, { recursive: true, force: true });
  }
}
