import { openKermes } from '../app.ts';
import type { Context } from '../kernel/context.ts';
import { systemContext } from '../kernel/context.ts';
import { audited } from '../platform/audit/audited.ts';
import { withDatabase } from './cluster/with-database.ts';

/** Makes a change as the operator, with its entry in the audit log. */
export function asDeed<Result>(
  ctx: Context,
  action: string,
  details: object,
  change: () => Promise<Result>,
): Promise<Result> {
  return audited(ctx, { action, details, byOperator: true }, change);
}

/** Runs a command's work against the database, beside a running server or without one. */
export function asOperator(work: (ctx: Context) => Promise<void>): Promise<void> {
  return withDatabase(async (config) => {
    const services = await openKermes({ config, isWorker: false });
    try {
      await work(systemContext(services));
    } finally {
      await services.close();
    }
  });
}
