import { Field, InputType, Int } from 'type-graphql';
import { z } from 'zod';
import type { Instant } from '../../kernel/clock.ts';
import { now } from '../../kernel/clock.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { tenantOf } from '../../kernel/context.ts';
import { nullable } from '../../kernel/database/columns.ts';
import { newOwned } from '../../kernel/database/tenant-owned.ts';
import { ValidationError } from '../../kernel/errors.ts';
import { DateTime } from '../../kernel/graphql/scalars.ts';
import type { ApiScope } from '../../kernel/rest/surface.ts';
import { futureInstant, integer, line, validate } from '../../kernel/validation.ts';
import { lockPlanWithApi, requireRoom } from '../plans/plan-limits.ts';
import { platformProblems } from '../problems/platform-problems.ts';
import { ApiKey } from './api-key.entity.ts';
import { newKeySecret } from './key-secret.ts';
import { v1 } from './v1.ts';

@InputType()
export class CreateApiKeyInput {
  @Field(() => String)
  name!: string;

  @Field(() => [String])
  scopes!: string[];

  @Field(() => String, {
    ...nullable,
    description: 'The REST API that it is for: `v1`, the default, or `lottery`.',
  })
  surface?: string | null;

  @Field(() => Int, { ...nullable, description: "At most the plan's limit." })
  rateLimitPerMinute?: number | null;

  @Field(() => DateTime, nullable)
  expiresAt?: Instant | null;
}

export interface KeyWithSecret {
  apiKey: ApiKey;
  secret: string;
}

export async function createApiKey(
  tx: Transaction,
  input: CreateApiKeyInput,
): Promise<KeyWithSecret> {
  const plan = await lockPlanWithApi(tx);
  const surface = tx.catalog.surfaces.find(({ name }) => name === (input.surface ?? v1.name));
  if (!surface) throw new ValidationError({ surface: platformProblems.unknownSurface() });

  const rules = z.object({
    name: line(80),
    rateLimitPerMinute: integer(
      1,
      plan.requestsPerMinute ?? surface.defaultRequestsPerMinute,
    ).nullish(),
    expiresAt: futureInstant(tx.clock).nullish(),
  });
  const given = validate(rules, input);
  const scopes = checkScopes(input.scopes, tx.catalog.scopesOf(surface));
  requireRoom('active keys', await countActiveKeys(tx), plan.activeKeys);

  const { prefix, secret } = newKeySecret(surface);
  const apiKey: ApiKey = {
    ...newOwned(tx),
    name: given.name,
    surface: surface.name,
    scopes,
    prefix,
    digest: tx.keyring.digest(secret),
    previousDigest: null,
    graceEndsAt: null,
    rateLimitPerMinute: given.rateLimitPerMinute ?? surface.newKeyRequestsPerMinute ?? null,
    expiresAt: given.expiresAt ?? null,
    revokedAt: null,
    lastUsedAt: null,
  };
  await tx.db.em.insert(ApiKey, apiKey);
  return { apiKey, secret };
}

function checkScopes(wanted: string[], known: ApiScope[]): string[] {
  const names = known.map(({ name }) => name);
  if (wanted.length === 0)
    throw new ValidationError({ scopes: platformProblems.noScopes({ names }) });
  if (wanted.some((name) => !names.includes(name))) {
    throw new ValidationError({ scopes: platformProblems.unknownScopes({ names }) });
  }
  const chosen = known.filter(({ name }) => wanted.includes(name));
  for (const { name, requires } of chosen) {
    if (requires && !chosen.includes(requires)) {
      throw new ValidationError({
        scopes: platformProblems.scopeNeedsAnother({ name, required: requires.name }),
      });
    }
  }
  return chosen.map(({ name }) => name);
}

export function countActiveKeys(ctx: Context): Promise<number> {
  return ctx.db.em.count(ApiKey, {
    tenantId: tenantOf(ctx),
    revokedAt: null,
    $or: [{ expiresAt: null }, { expiresAt: { $gt: now(ctx.clock) } }],
  });
}
