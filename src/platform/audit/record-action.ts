import { now } from '../../kernel/clock.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { transaction } from '../../kernel/context.ts';
import { newId } from '../../kernel/ids.ts';
import type { Commit, Subject } from '../../kernel/mutations/change.ts';
import { AuditEntry } from './audit-entry.entity.ts';

export interface AuditedAction {
  /** The mutation's name, also for a command that does the same. */
  action: string;
  details: object;
  byOperator: boolean;
  /** For someone who becomes a member only by this change. */
  by?: { userId: string; tenantId: string };
}

export async function recordAction(
  tx: Transaction,
  { by, details, ...action }: AuditedAction,
  subject: Subject | undefined,
): Promise<void> {
  const tenantId = action.byOperator ? subject?.tenantId : tx.actor.standing?.tenantId;
  await tx.db.em.insert(AuditEntry, {
    ...action,
    id: newId(),
    tenantId: tenantId ?? null,
    userId: tx.actor.id,
    ...by,
    details: subject?.facts ? { ...details, facts: subject.facts } : details,
    subjectType: subject?.type ?? null,
    subjectId: subject?.id ?? null,
    subjectName: subject?.name ?? null,
    requestId: tx.requestId,
    createdAt: now(tx.clock),
  });
}

interface Command<Result> extends Omit<AuditedAction, 'byOperator' | 'by'> {
  subject: ((result: Result) => Subject) | null;
}

/** What a mutation's wrapper does, for a change that the operator makes on the command line. */
export function changeAsOperator<Result>(
  ctx: Context,
  { subject, ...command }: Command<Result>,
  commit: Commit<Result>,
): Promise<Result> {
  return transaction(ctx, async (tx) => {
    const result = await commit(tx);
    await recordAction(tx, { ...command, byOperator: true }, subject?.(result));
    return result;
  });
}
