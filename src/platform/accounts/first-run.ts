import { Field, InputType } from 'type-graphql';
import { DAY } from '../../kernel/clock.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { transaction } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';
import { KermesError } from '../../kernel/errors.ts';
import { platformProblems } from '../problems/platform-problems.ts';
import { createTenant, TenantInput } from '../tenants/create-tenant.ts';
import type { Tenant } from '../tenants/tenant.entity.ts';
import { addMember, createUser, UserInput } from './create-user.ts';
import { OneTimeLink } from './one-time-link.entity.ts';
import { issueLink, redeemLink } from './one-time-links.ts';
import { startSession } from './sessions.ts';
import { User } from './user.entity.ts';

@InputType()
export class CompleteSetupInput {
  @Field(() => String, { description: 'From the link that Kermes printed.' })
  token!: string;

  @Field(() => UserInput)
  operator!: UserInput;

  @Field(() => TenantInput)
  tenant!: TenantInput;
}

interface SetUp {
  user: User;
  tenant: Tenant;
}

export async function hasOperator(ctx: Context): Promise<boolean> {
  return (await ctx.db.em.count(User, { isOperator: true })) > 0;
}

/** Null once there is an operator. */
export async function issueSetupLink(ctx: Context): Promise<string | null> {
  return (await hasOperator(ctx)) ? null : issueLink(ctx, 'setup', DAY);
}

/** Creates the operator, and the first tenant with the same person as its owner. */
export function setUp(ctx: Context, operator: UserInput, firstTenant: TenantInput): Promise<SetUp> {
  return transaction(ctx, async (tx) => {
    await takeSetupTurn(tx);
    if (await hasOperator(tx)) {
      throw new KermesError(platformProblems.hasOperator());
    }
    const tenant = await createTenant(tx, firstTenant);
    const user = await createUser(tx, operator, { isOperator: true });
    await addMember(tx, { tenantId: tenant.id, userId: user.id, role: 'owner' });
    await tx.db.acrossTenants.em.nativeDelete(OneTimeLink, { purpose: 'setup' });
    return { user, tenant };
  });
}

export async function completeSetup(ctx: Context, input: CompleteSetupInput): Promise<User> {
  const { user } = await transaction(ctx, async (tx) => {
    await takeSetupTurn(tx);
    await redeemLink(tx, 'setup', input.token);
    return setUp(tx, input.operator, input.tenant);
  });
  await startSession(ctx, user.id);
  return user;
}

/** Every start prints a link, and two of them must not make two operators. */
async function takeSetupTurn(tx: Transaction): Promise<void> {
  await tx.db.query(sql`select pg_advisory_xact_lock(hashtext('kermes first run'))`);
}
