import { now } from '../../kernel/clock.ts';
import type { Context } from '../../kernel/context.ts';
import { newId } from '../../kernel/ids.ts';
import { AuditEntry } from './audit-entry.entity.ts';

export interface Deed {
  action: string;
  details: object;
  byOperator: boolean;
}

interface Subject {
  id?: string;
  tenantId?: string;
  planId?: string;
}

/**
 * Runs the work and writes its audit entry: inside the work's first transaction, so that they
 * commit together, or afterwards if it had none. Work that fails leaves no entry.
 */
export async function audited<Result>(
  ctx: Context,
  deed: Deed,
  work: () => Promise<Result> | Result,
): Promise<Result> {
  ctx.beforeCommit = (tx, result) => writeEntry(tx, deed, result);
  try {
    const result = await work();
    await ctx.beforeCommit?.(ctx, result);
    return result;
  } finally {
    ctx.beforeCommit = null;
  }
}

async function writeEntry(ctx: Context, deed: Deed, result: unknown): Promise<void> {
  const subject = subjectOf(result);
  // Of all that the operator changes, only a tenant has a plan.
  const affectedTenant = subject?.planId ? subject.id : subject?.tenantId;
  const entry = {
    ...deed,
    id: newId(),
    tenantId: deed.byOperator ? affectedTenant : ctx.actor.standing?.tenantId,
    userId: ctx.actor.id,
    subjectId: subject?.id,
    requestId: ctx.requestId,
    createdAt: now(ctx.clock),
  };
  await ctx.db.insert(AuditEntry, [entry]);
}

/** The result if it is a row, or else the first row that it holds. */
function subjectOf(result: unknown): Subject | undefined {
  const candidates = [result, ...Object.values((result ?? {}) as Record<string, unknown>)] as (
    | Subject
    | null
    | undefined
  )[];
  return candidates.find((candidate) => typeof candidate?.id === 'string') ?? undefined;
}
