import { DAY, fromNow, now } from '../../kernel/clock.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { tenantOf } from '../../kernel/context.ts';
import { KermesError, ValidationError } from '../../kernel/errors.ts';
import { defineJob, EVERY_HOUR } from '../../kernel/jobs/job.ts';
import type { ChangeRule } from '../../kernel/mutations/change.ts';
import { errors } from '../../wording/errors.ts';
import { requestProblems } from '../../wording/request-problems.ts';
import { KeyedRequest } from './keyed-request.entity.ts';

const KEY_HEADER = 'Idempotency-Key';
const KEY_FORMAT = /^[\x21-\x7E]{1,255}$/;
const KEY_LIFETIME = DAY;

export type RequestIdentity = Pick<KeyedRequest, 'id' | 'owner' | 'requestDigest'>;

/** Names the next mutation of a request that has a key. `content` is all that the request asks. */
export function identify(ctx: Context, key: string, content: string): RequestIdentity {
  if (!KEY_FORMAT.test(key)) {
    const problems = { [KEY_HEADER]: requestProblems.malformedIdempotencyKey() };
    throw new ValidationError(problems, new Map([[KEY_HEADER, 'idempotencyKey']]));
  }
  const { actor, keyring, requestState } = ctx;
  const place = Number(requestState.get(identify) ?? 0);
  requestState.set(identify, place + 1);
  requestState.delete(keepResultFor);

  const owner = actor.standing?.tenantId ?? actor.id ?? 'public';
  // Any key of a surface may repeat another's request, so that replacing an API key is safe.
  const caller = actor.kind === 'key' ? actor.surface : actor.id;
  return {
    id: keyring.digest(`${owner} ${place} ${key}`),
    owner,
    requestDigest: keyring.digest(`${caller} ${content}`),
  };
}

/** What the request gave when it acted, or null if nothing has acted under its key. */
export async function findEarlier(
  ctx: Context,
  { id, requestDigest }: RequestIdentity,
  { showsSecret }: ChangeRule,
): Promise<{ result: unknown } | null> {
  const earlier = await ctx.db.em.findOne(KeyedRequest, { id });
  if (!earlier) return null;
  if (earlier.requestDigest !== requestDigest) throw new KermesError(errors.idempotency_key_reused);
  if (showsSecret) throw new KermesError(requestProblems.secretShownOnce());
  if (earlier.sealedResult === null) throw new KermesError(requestProblems.resultForgotten());
  return { result: JSON.parse(ctx.keyring.unseal(earlier.sealedResult, id)) };
}

/**
 * Takes the key until the transaction ends. A twin request waits here for the first to commit, and
 * then gets its result; if the first is refused instead, the key is free again.
 */
export async function claimKey(
  tx: Transaction,
  identity: RequestIdentity,
  rule: ChangeRule,
): Promise<{ result: unknown } | null> {
  const claimed = await tx.db
    .kysely({ KeyedRequest })
    .insertInto('KeyedRequest')
    .values({ ...identity, expiresAt: fromNow(tx.clock, KEY_LIFETIME) })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (claimed) return null;
  // The row is gone only if it was pruned just now.
  return (await findEarlier(tx, identity, rule)) ?? claimKey(tx, identity, rule);
}

/** A visitor's result belongs to the organization that was visited, so its erasures reach it. */
export function keepResultFor({ requestState }: Context, tenantId: string): void {
  requestState.set(keepResultFor, tenantId);
}

export async function storeResult(
  tx: Transaction,
  { id, owner }: RequestIdentity,
  result: unknown,
): Promise<void> {
  const sealedResult = tx.keyring.seal(JSON.stringify(result), id);
  const visited = tx.requestState.get(keepResultFor) as string | undefined;
  await tx.db.em.nativeUpdate(KeyedRequest, { id }, { sealedResult, owner: visited ?? owner });
}

/** For an erasure: any of the organization's results may hold the person. The keys stay taken. */
export async function forgetResults(tx: Transaction): Promise<void> {
  const stored = { owner: tenantOf(tx), sealedResult: { $ne: null } };
  await tx.db.em.nativeUpdate(KeyedRequest, stored, { sealedResult: null });
}

export const pruneKeyedRequests = defineJob({
  name: 'prune-keyed-requests',
  schedule: EVERY_HOUR,
  async run({ db, clock }) {
    await db.em.nativeDelete(KeyedRequest, { expiresAt: { $lt: now(clock) } });
  },
});
