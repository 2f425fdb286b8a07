import { Field, InputType } from 'type-graphql';
import { DAY } from '../../kernel/clock.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { lockName } from '../../kernel/database/rows.sql.ts';
import { KermesError } from '../../kernel/errors.ts';
import type { Commit } from '../../kernel/mutations/change.ts';
import { platformProblems } from '../problems/platform-problems.ts';
import { createTenant, TenantInput } from '../tenants/create-tenant.ts';
import type { Tenant } from '../tenants/tenant.entity.ts';
import { addMember, addUser, newUser, UserInput } from './create-user.ts';
import { OneTimeLink } from './one-time-link.entity.ts';
import { findLink, issueLink, redeemLink } from './one-time-links.ts';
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
export async function setUp(
  ctx: Context,
  operator: UserInput,
  firstTenant: TenantInput,
): Promise<Commit<SetUp>> {
  const user = await newUser(ctx, operator, { isOperator: true });
  return async (tx) => {
    await takeSetupTurn(tx);
    if (await hasOperator(tx)) throw new KermesError(platformProblems.hasOperator());
    const tenant = await createTenant(tx, firstTenant);
    await addUser(tx, user);
    await addMember(tx, { tenantId: tenant.id, userId: user.id, role: 'owner' });
    await tx.db.acrossTenants.em.nativeDelete(OneTimeLink, { purpose: 'setup' });
    return { user, tenant };
  };
}

export async function completeSetup(
  ctx: Context,
  input: CompleteSetupInput,
): Promise<Commit<SetUp>> {
  const link = await findLink(ctx, 'setup', input.token);
  const commit = await setUp(ctx, input.operator, input.tenant);
  return async (tx) => {
    await takeSetupTurn(tx);
    await redeemLink(tx, link);
    const done = await commit(tx);
    await startSession(tx, done.user.id);
    return done;
  };
}

/** Every start prints a link, and two of them must not make two operators. */
function takeSetupTurn(tx: Transaction): Promise<void> {
  return lockName(tx, 'kermes first run');
}
