import { z } from 'zod';
import { fromNow, now, SECOND } from '../../kernel/clock.ts';
import type { Transaction } from '../../kernel/context.ts';
import { lockOwned, updateOwned } from '../../kernel/database/tenant-owned.ts';
import { KermesError } from '../../kernel/errors.ts';
import { validate } from '../../kernel/validation.ts';
import { lockPlanWithApi } from '../plans/plan-limits.ts';
import { platformProblems } from '../problems/platform-problems.ts';
import { ApiKey } from './api-key.entity.ts';
import type { KeyWithSecret } from './create-api-key.ts';
import { graceSeconds } from './grace-period.ts';
import { newKeySecret } from './key-secret.ts';

/** The key keeps its id, so both secrets share one rate limit and one place in the plan. */
export async function rotateApiKey(
  tx: Transaction,
  id: string,
  grace: number,
): Promise<KeyWithSecret> {
  validate(z.object({ graceSeconds }), { graceSeconds: grace });
  await lockPlanWithApi(tx);
  const apiKey = await lockOwned(tx, ApiKey, id);
  if (apiKey.revokedAt || (apiKey.expiresAt && apiKey.expiresAt <= now(tx.clock))) {
    throw new KermesError(platformProblems.keyRetired());
  }
  const { prefix, secret } = newKeySecret(tx.catalog.surface(apiKey.surface));
  await updateOwned(tx, ApiKey, [apiKey], {
    prefix,
    digest: tx.keyring.digest(secret),
    previousDigest: grace > 0 ? apiKey.digest : null,
    graceEndsAt: grace > 0 ? fromNow(tx.clock, grace * SECOND) : null,
  });
  return { apiKey, secret };
}

export async function revokeApiKey(tx: Transaction, id: string): Promise<ApiKey> {
  const apiKey = await lockOwned(tx, ApiKey, id);
  await updateOwned(tx, ApiKey, [apiKey], { revokedAt: apiKey.revokedAt ?? now(tx.clock) });
  return apiKey;
}
