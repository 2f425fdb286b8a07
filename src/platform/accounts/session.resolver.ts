import { Arg, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../kernel/access/directives.ts';
import { Role } from '../../kernel/actor.ts';
import type { Context, Transaction } from '../../kernel/context.ts';
import { nullable } from '../../kernel/database/columns.ts';
import type { Commit } from '../../kernel/mutations/change.ts';
import { Change, PreparedChange } from '../../kernel/mutations/change.ts';
import { Tenant } from '../tenants/tenant.entity.ts';
import { changePassword, ChangePasswordInput } from './change-password.ts';
import { completeSetup, CompleteSetupInput } from './first-run.ts';
import { acceptInvitation, AcceptInvitationInput } from './invitations.ts';
import { Member } from './member.entity.ts';
import { Language, requestPasswordReset, resetPassword } from './reset-password.ts';
import { endSession, signedInUser, switchTenant } from './sessions.ts';
import { signIn, SignInInput } from './sign-in.ts';
import { User } from './user.entity.ts';

@ObjectType({ description: 'The person who is signed in.' })
class Viewer {
  @Field(() => User)
  user!: User;

  @Field(() => Boolean)
  isOperator!: boolean;

  @Field(() => Tenant, { ...nullable, description: 'The organization that the session acts for.' })
  tenant!: Tenant | null;

  @Field(() => Role, nullable)
  role!: Role | null;

  @Field(() => [Tenant], { description: 'Every organization that the user is a member of.' })
  tenants!: Tenant[];
}

@ObjectType()
class UserPayload {
  @Field(() => User)
  user!: User;
}

@Resolver()
export class SessionResolver {
  @Query(() => Viewer)
  @Scope({ role: 'signed_in' })
  async viewer(@Ctx() ctx: Context): Promise<Viewer> {
    const { id, isOperator, role, standing } = signedInUser(ctx);
    const user = await ctx.db.em.findOneOrFail(User, { id });
    const memberships = await ctx.db.acrossTenants.em.find(Member, { userId: id });
    const tenants = await ctx.db.em.find(
      Tenant,
      { id: { $in: memberships.map(({ tenantId }) => tenantId) } },
      { orderBy: { name: 'asc' } },
    );
    const tenant = tenants.find((candidate) => candidate.id === standing?.tenantId) ?? null;
    return { user, isOperator, tenant, role, tenants };
  }

  @Mutation(() => UserPayload, { description: 'Sets the session cookie.' })
  @Scope({ role: 'anyone' })
  @PreparedChange({ subject: null, runsAgain: true })
  signIn(@Ctx() ctx: Context, @Arg('input') input: SignInInput): Promise<Commit<UserPayload>> {
    return signIn(ctx, input);
  }

  @Mutation(() => Boolean)
  @Scope({ role: 'signed_in' })
  @Change({ subject: null })
  async signOut(@Ctx() tx: Transaction): Promise<boolean> {
    await endSession(tx);
    return true;
  }

  @Mutation(() => Boolean, { description: 'Makes the session act for another organization.' })
  @Scope({ role: 'signed_in' })
  @Change({ subject: null })
  async switchTenant(@Ctx() tx: Transaction, @Arg('id', () => ID) id: string): Promise<boolean> {
    await switchTenant(tx, id);
    return true;
  }

  @Mutation(() => UserPayload, { description: "Also ends the user's other sessions." })
  @Scope({ role: 'signed_in' })
  @PreparedChange({ subject: null })
  changePassword(
    @Ctx() ctx: Context,
    @Arg('input') input: ChangePasswordInput,
  ): Promise<Commit<UserPayload>> {
    return changePassword(ctx, input);
  }

  @Mutation(() => Boolean, {
    description: 'Mails a link if the address has an account. False if there is no mail server.',
  })
  @Scope({ role: 'anyone' })
  @PreparedChange({ subject: null })
  requestPasswordReset(
    @Ctx() ctx: Context,
    @Arg('email') email: string,
    @Arg('language', () => Language) language: Language,
  ): Promise<Commit<boolean>> {
    return requestPasswordReset(ctx, email, language);
  }

  @Mutation(() => UserPayload, { description: "Signs in, and ends the user's other sessions." })
  @Scope({ role: 'anyone' })
  @PreparedChange({ subject: null })
  resetPassword(
    @Ctx() ctx: Context,
    @Arg('token') token: string,
    @Arg('password') password: string,
  ): Promise<Commit<UserPayload>> {
    return resetPassword(ctx, token, password);
  }

  @Mutation(() => UserPayload, { description: 'Creates the operator and the first tenant.' })
  @Scope({ role: 'anyone' })
  @PreparedChange({ subject: null })
  completeSetup(
    @Ctx() ctx: Context,
    @Arg('input') input: CompleteSetupInput,
  ): Promise<Commit<UserPayload>> {
    return completeSetup(ctx, input);
  }

  @Mutation(() => UserPayload, { description: 'Joins the organization and signs in.' })
  @Scope({ role: 'anyone' })
  @PreparedChange({ subject: null })
  acceptInvitation(
    @Ctx() ctx: Context,
    @Arg('input') input: AcceptInvitationInput,
  ): Promise<Commit<UserPayload>> {
    return acceptInvitation(ctx, input);
  }
}
