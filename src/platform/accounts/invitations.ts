import { Field, InputType } from 'type-graphql';
import { z } from 'zod';
import { Role } from '../../kernel/actor.ts';
import { DAY } from '../../kernel/clock.ts';
import { present } from '../../kernel/collections.ts';
import type { Context } from '../../kernel/context.ts';
import { transaction } from '../../kernel/context.ts';
import { nullable } from '../../kernel/database/columns.ts';
import { emailAddress, validate } from '../../kernel/validation.ts';
import { createTenant, TenantInput } from '../tenants/create-tenant.ts';
import type { Tenant } from '../tenants/tenant.entity.ts';
import { checkPassword } from './check-password.ts';
import { addMember, createUser } from './create-user.ts';
import { OneTimeLink } from './one-time-link.entity.ts';
import { issueLink, redeemLink } from './one-time-links.ts';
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

/** Returns the link. It replaces earlier invitations of the same address. */
export function inviteMember(
  ctx: Context,
  tenantId: string,
  input: InviteMemberInput,
): Promise<string> {
  const { email } = validate(z.object({ email: emailAddress }), input);
  return transaction(ctx, async (tx) => {
    await tx.db.acrossTenants.em.nativeDelete(OneTimeLink, {
      purpose: 'invitation',
      tenantId,
      email,
    });
    return issueLink(tx, 'invitation', INVITATION_LIFETIME, { tenantId, email, role: input.role });
  });
}

export function createTenantAndInviteOwner(
  ctx: Context,
  input: CreateTenantInput,
): Promise<{ tenant: Tenant; invitationUrl: string }> {
  const { ownerEmail } = validate(z.object({ ownerEmail: emailAddress }), input);
  return transaction(ctx, async (tx) => {
    const tenant = await createTenant(tx, input);
    const invitationUrl = await inviteMember(tx, tenant.id, { email: ownerEmail, role: 'owner' });
    return { tenant, invitationUrl };
  });
}

export async function acceptInvitation(ctx: Context, input: AcceptInvitationInput): Promise<User> {
  // Whoever invites also holds the link, so it must never open an existing account by itself.
  const existing = await invitedAccount(ctx, input);
  const { user, tenantId } = await transaction(ctx, async (tx) => {
    const link = await redeemLink(tx, 'invitation', input.token);
    const email = present(link.email);
    const invited =
      existing ?? (await createUser(tx, { name: input.name, password: input.password, email }));
    await addMember(tx, {
      tenantId: present(link.tenantId),
      userId: invited.id,
      role: present(link.role),
    });
    return { user: invited, tenantId: present(link.tenantId) };
  });
  await startSession(ctx, user.id, tenantId);
  return user;
}

async function invitedAccount(ctx: Context, input: AcceptInvitationInput): Promise<User | null> {
  const link = await ctx.db.acrossTenants.em.findOne(OneTimeLink, {
    id: ctx.keyring.digest(input.token),
  });
  const user = link?.email ? await ctx.db.em.findOne(User, { email: link.email }) : null;
  return user && checkPassword(ctx, user.email, input.password);
}
