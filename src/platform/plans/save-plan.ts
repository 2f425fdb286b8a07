import { Field, InputType, Int } from 'type-graphql';
import { z } from 'zod';
import { withoutUndefined } from '../../kernel/collections.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { nullable } from '../../kernel/database/columns.ts';
import { newId } from '../../kernel/ids.ts';
import { integer, line, validate } from '../../kernel/validation.ts';
import { Plan } from './plan.entity.ts';

/** The plan of a new tenant. It comes into being with the limits below. */
export const STANDARD_PLAN = 'standard';

const NEW_PLAN = {
  apiAccess: true,
  requestsPerMinute: null,
  activeKeys: null,
  endpoints: null,
  eventsPerDay: null,
  gamesPerDay: null,
  simulationsPerDay: null,
};
const STANDARD_LIMITS = {
  requestsPerMinute: 600,
  activeKeys: 25,
  endpoints: 25,
  gamesPerDay: 10_000,
  simulationsPerDay: 100,
};
const MAX_LIMIT = 1_000_000_000;

@InputType({ description: 'A field that is left out keeps its value; null removes a limit.' })
export class SavePlanInput {
  @Field(() => String)
  name!: string;

  @Field(() => Boolean, nullable)
  apiAccess?: boolean;

  @Field(() => Int, nullable)
  requestsPerMinute?: number | null;

  @Field(() => Int, nullable)
  activeKeys?: number | null;

  @Field(() => Int, nullable)
  endpoints?: number | null;

  @Field(() => Int, nullable)
  eventsPerDay?: number | null;

  @Field(() => Int, nullable)
  gamesPerDay?: number | null;

  @Field(() => Int, nullable)
  simulationsPerDay?: number | null;
}

const rules = z.object({
  name: line(60).toLowerCase(),
  apiAccess: z.boolean().optional(),
  requestsPerMinute: integer(1, MAX_LIMIT).nullish(),
  activeKeys: integer(0, MAX_LIMIT).nullish(),
  endpoints: integer(0, MAX_LIMIT).nullish(),
  eventsPerDay: integer(0, MAX_LIMIT).nullish(),
  gamesPerDay: integer(0, MAX_LIMIT).nullish(),
  simulationsPerDay: integer(0, MAX_LIMIT).nullish(),
});

/** Creates the plan, or changes the one of that name. */
export async function savePlan(tx: Transaction, input: SavePlanInput): Promise<Plan> {
  const { name, ...changes } = validate(rules, input);
  const limits = name === STANDARD_PLAN ? STANDARD_LIMITS : {};
  const fresh = { id: newId(), name, ...NEW_PLAN, ...limits };
  await tx.db
    .kysely({ Plan })
    .insertInto('Plan')
    .values(fresh)
    .onConflict((conflict) => conflict.column('name').doNothing())
    .execute();
  const given = withoutUndefined(changes);
  if (Object.keys(given).length > 0) await tx.db.em.nativeUpdate(Plan, { name }, given);
  return tx.db.em.findOneOrFail(Plan, { name });
}

export function listPlans(ctx: Context): Promise<Plan[]> {
  return ctx.db.em.findAll(Plan, { orderBy: { name: 'asc' } });
}
