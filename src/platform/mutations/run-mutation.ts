import type { Context } from '../../kernel/context.ts';
import { transaction } from '../../kernel/context.ts';
import type { BatchedCommit, ChangeRule, Commit } from '../../kernel/mutations/change.ts';
import type { AuditedAction } from '../audit/record-action.ts';
import { recordAction } from '../audit/record-action.ts';
import { claimKey, findEarlier, identify, storeResult } from './idempotency.ts';

export interface MutationCall {
  rule: ChangeRule;
  /** Null unless a member or the operator makes it. */
  audited: AuditedAction | null;
  /** All that the request asks, as the same text whenever it asks the same. */
  describeRequest(): string;
  resolve(ctx: Context): unknown;
}

/**
 * What every mutation runs in. Its work, its audit entry and its idempotency key commit together
 * or not at all, so a refusal leaves nothing behind.
 */
export async function runMutation(ctx: Context, call: MutationCall): Promise<unknown> {
  const { rule, audited } = call;
  const key = rule.runsAgain ? null : ctx.idempotencyKey;
  const identity = key === null ? null : identify(ctx, key, call.describeRequest());
  if (rule.joinsBatch && !identity && !audited) {
    const joinBatch = (await call.resolve(ctx)) as BatchedCommit<unknown>;
    ctx.cache.clear();
    return joinBatch(ctx);
  }

  let commit: Commit<unknown> = async (tx) => call.resolve(tx);
  if (rule.isPrepared) {
    // Preparing again could be refused because of the first time: its password has changed, say.
    const earlier = identity && (await findEarlier(ctx, identity, rule));
    if (earlier) return earlier.result;
    commit = (await call.resolve(ctx)) as Commit<unknown>;
  }

  const committed = await transaction(ctx, async (tx) => {
    const earlier = identity && (await claimKey(tx, identity, rule));
    if (earlier) return earlier.result;
    const result = await commit(tx);
    if (audited) await recordAction(tx, audited, rule.subject?.(result));
    if (identity && !rule.showsSecret) await storeResult(tx, identity, result);
    return result;
  });
  // The reply must not be made from what was read before the change.
  ctx.cache.clear();
  return committed;
}
