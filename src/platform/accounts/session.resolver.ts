import { Arg, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../kernel/access/directives.ts';
import { Role } from '../../kernel/actor.ts';
import type { Context } from '../../kernel/context.ts';
import { nullable } from '../../kernel/database/columns.ts';
import { sql } from '../../kernel/database/sql.ts';
import { Tenant } from '../tenants/tenant.entity.ts';
import { changePassword, ChangePasswordInput } from './change-password.ts';
import { completeSetup, CompleteSetupInput } from './first-run.ts';
import { acceptInvitation, AcceptInvitationInput } from './invitations.ts';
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
    const tenants = await ctx.db.select(
      Tenant,
      sql`where id in (select tenant_id from members where user_id = ${id}) order by name`,
    );
    const tenant = tenants.find((candidate) => candidate.id === standing?.tenantId) ?? null;
    return { user, isOperator, tenant, role, tenants };
  }

  @Mutation(() => UserPayload, { description: 'Sets the session cookie.' })
  @Scope({ role: 'anyone' })
  async signIn(@Ctx() ctx: Context, @Arg('input') input: SignInInput): Promise<UserPayload> {
    return { user: await signIn(ctx, input) };
  }

  @Mutation(() => Boolean)
  @Scope({ role: 'signed_in' })
  async signOut(@Ctx() ctx: Context): Promise<boolean> {
    await endSession(ctx);
    return true;
  }

  @Mutation(() => Boolean, { description: 'Makes the session act for another organization.' })
  @Scope({ role: 'signed_in' })
  async switchTenant(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<boolean> {
    await switchTenant(ctx, id);
    return true;
  }

  @Mutation(() => UserPayload, { description: "Also ends the user's other sessions." })
  @Scope({ role: 'signed_in' })
  async changePassword(
    @Ctx() ctx: Context,
    @Arg('input') input: ChangePasswordInput,
  ): Promise<UserPayload> {
    return { user: await changePassword(ctx, input) };
  }

  @Mutation(() => Boolean, {
    description: 'Mails a link if the address has an account. False if there is no mail server.',
  })
  @Scope({ role: 'anyone' })
  requestPasswordReset(
    @Ctx() ctx: Context,
    @Arg('email') email: string,
    @Arg('language', () => Language) language: Language,
  ): Promise<boolean> {
    return requestPasswordReset(ctx, email, language);
  }

  @Mutation(() => UserPayload, { description: "Signs in, and ends the user's other sessions." })
  @Scope({ role: 'anyone' })
  async resetPassword(
    @Ctx() ctx: Context,
    @Arg('token') token: string,
    @Arg('password') password: string,
  ): Promise<UserPayload> {
    return { user: await resetPassword(ctx, token, password) };
  }

  @Mutation(() => UserPayload, { description: 'Creates the operator and the first tenant.' })
  @Scope({ role: 'anyone' })
  async completeSetup(
    @Ctx() ctx: Context,
    @Arg('input') input: CompleteSetupInput,
  ): Promise<UserPayload> {
    return { user: await completeSetup(ctx, input) };
  }

  @Mutation(() => UserPayload, { description: 'Joins the organization and signs in.' })
  @Scope({ role: 'anyone' })
  async acceptInvitation(
    @Ctx() ctx: Context,
    @Arg('input') input: AcceptInvitationInput,
  ): Promise<UserPayload> {
    return { user: await acceptInvitation(ctx, input) };
  }
}
