import { Field, InputType } from 'type-graphql';
import { z } from 'zod';
import { Role } from '../../kernel/actor.ts';
import { DAY } from '../../kernel/clock.ts';
import { present } from '../../kernel/collections.ts';
import { actingFor, tenantOf } from '../../kernel/context.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { nullable } from '../../kernel/database/columns.ts';
import type { Commit } from '../../kernel/mutations/change.ts';
import { emailAddress, validate } from '../../kernel/validation.ts';
import { recordAction } from '../audit/record-action.ts';
import { createTenant, TenantInput } from '../tenants/create-tenant.ts';
import type { Tenant } from '../tenants/tenant.entity.ts';
import { checkPassword } from './check-password.ts';
import { addMember, addUser, newUser } from './create-user.ts';
import { Member } from './member.entity.ts';
import { OneTimeLink } from './one-time-link.entity.ts';
import { findLink, issueLink, redeemLink } from './one-time-links.ts';
import { startSession } from './sessions.ts';
import { User } from './user.entity.ts';

const INVITATION_LIFETIME = 7 * DAY;

@InputType()
export class InviteMemberInput {
  @Field(() => String)
  email!: string;

  @Field(() => Role)
  role!: Role;
}

@InputType()
export class CreateTenantInput extends TenantInput {
  @Field(() => String, { description: 'Who is invited as its owner.' })
  ownerEmail!: string;
}

@InputType()
export class AcceptInvitationInput {
  @Field(() => String)
  token!: string;

  @Field(() => String, { ...nullable, description: 'Needed by someone who has no account yet.' })
  name?: string;

  @Field(() => String, { description: "A new password, or that of the address's account." })
  password!: string;
}

export interface Invitation {
  email: string;
  invitationUrl: string;
}

/** It replaces earlier invitations of the same address. */
export async function inviteMember(tx: Transaction, input: InviteMemberInput): Promise<Invitation> {
  const { email } = validate(z.object({ email: emailAddress }), input);
  await tx.db.em.nativeDelete(OneTimeLink, { purpose: 'invitation', email });
  const grant = { tenantId: tenantOf(tx), email, role: input.role };
  return { email, invitationUrl: await issueLink(tx, 'invitation', INVITATION_LIFETIME, grant) };
}

export async function createTenantAndInviteOwner(
  tx: Transaction,
  input: CreateTenantInput,
): Promise<Invitation & { tenant: Tenant }> {
  const { ownerEmail: email } = validate(z.object({ ownerEmail: emailAddress }), input);
  const tenant = await createTenant(tx, input);
  return { tenant, ...(await inviteMember(actingFor(tx, tenant.id), { email, role: 'owner' })) };
}

export async function acceptInvitation(
  ctx: Context,
  { token, name, password }: AcceptInvitationInput,
): Promise<Commit<{ user: User }>> {
  const link = await findLink(ctx, 'invitation', token);
  const email = present(link.email);
  const tenantId = present(link.tenantId);
  const hasAccount = (await ctx.db.em.count(User, { email })) > 0;
  // Whoever invites also holds the link, so it must never open an existing account by itself.
  const user = hasAccount
    ? await checkPassword(ctx, email, password)
    : await newUser(ctx, { name, email, password });
  return async (tx) => {
    await redeemLink(tx, link);
    if (!hasAccount) await addUser(tx, user);
    await addMember(tx, { tenantId, userId: user.id, role: present(link.role) });
    await recordJoining(actingFor(tx, tenantId), user);
    await startSession(tx, user.id, tenantId);
    return { user };
  };
}

/** Someone who was a member already keeps their role, so the role is read and not assumed. */
async function recordJoining(tx: Transaction, { id: userId, email }: User): Promise<void> {
  const by = { userId, tenantId: tenantOf(tx) };
  const { id, role } = await tx.db.em.findOneOrFail(Member, by);
  const action = { action: 'acceptInvitation', details: {}, byOperator: false, by };
  await recordAction(tx, action, { type: 'Member', id, name: email, facts: { role } });
}
