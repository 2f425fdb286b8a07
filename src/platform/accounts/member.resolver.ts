import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { Scope } from '../../kernel/access/directives.ts';
import { Role } from '../../kernel/actor.ts';
import type { Context } from '../../kernel/context.ts';
import { tenantOf } from '../../kernel/context.ts';
import type { Page } from '../../kernel/pagination/connection.ts';
import { connectionOf, PageArgs } from '../../kernel/pagination/connection.ts';
import { paginateOwned } from '../../kernel/pagination/keyset.ts';
import { Tenant } from '../tenants/tenant.entity.ts';
import {
  createTenantAndInviteOwner,
  CreateTenantInput,
  inviteMember,
  InviteMemberInput,
} from './invitations.ts';
import { loadUser } from './load-user.ts';
import { changeMemberRole, removeMember } from './manage-members.ts';
import { Member } from './member.entity.ts';
import { User } from './user.entity.ts';

const MemberConnection = connectionOf(Member);

@ObjectType()
class MemberPayload {
  @Field(() => Member)
  member!: Member;
}

@ObjectType()
class InvitationPayload {
  @Field(() => String, { description: 'Works once, for seven days. It is not shown again.' })
  invitationUrl!: string;
}

@ObjectType()
class CreateTenantPayload extends InvitationPayload {
  @Field(() => Tenant)
  tenant!: Tenant;
}

@Resolver(() => Member)
export class MemberResolver {
  @Query(() => MemberConnection)
  @Scope({ role: 'viewer' })
  members(@Ctx() ctx: Context, @Args() page: PageArgs): Promise<Page<Member>> {
    return paginateOwned(ctx, Member, page);
  }

  @FieldResolver(() => User)
  @Scope({ role: 'viewer' })
  user(@Ctx() ctx: Context, @Root('userId') userId: string): Promise<User> {
    return loadUser(ctx, userId);
  }

  @Mutation(() => InvitationPayload)
  @Scope({ role: 'owner' })
  async inviteMember(
    @Ctx() ctx: Context,
    @Arg('input') input: InviteMemberInput,
  ): Promise<InvitationPayload> {
    return { invitationUrl: await inviteMember(ctx, tenantOf(ctx), input) };
  }

  @Mutation(() => MemberPayload)
  @Scope({ role: 'owner' })
  async changeMemberRole(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('role', () => Role) role: Role,
  ): Promise<MemberPayload> {
    return { member: await changeMemberRole(ctx, id, role) };
  }

  @Mutation(() => MemberPayload)
  @Scope({ role: 'owner', duringMaintenance: true })
  async removeMember(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<MemberPayload> {
    return { member: await removeMember(ctx, id) };
  }

  @Mutation(() => CreateTenantPayload, { description: 'Creates a tenant and invites its owner.' })
  @Scope({ role: 'operator' })
  createTenant(
    @Ctx() ctx: Context,
    @Arg('input') input: CreateTenantInput,
  ): Promise<CreateTenantPayload> {
    return createTenantAndInviteOwner(ctx, input);
  }
}
