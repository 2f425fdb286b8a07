import { openKermes } from '../app.ts';
import type { Context } from '../kernel/context.ts';
import { systemContext } from '../kernel/context.ts';
import { withDatabase } from './cluster/with-database.ts';

/** Runs a command's work against the database, beside a running server or without one. */
export function asOperator(work: (ctx: Context) => Promise<void>): Promise<void> {
  return withDatabase(async (config) => {
    await using services = await openKermes({ config, isWorker: false });
    await work(systemContext(services));
  });
}
