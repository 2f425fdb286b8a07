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
import type { Context, Transaction } from '../../kernel/context.ts';
import type { Subject } from '../../kernel/mutations/change.ts';
import { Change } from '../../kernel/mutations/change.ts';
import type { Page } from '../../kernel/pagination/connection.ts';
import { connectionOf, PageArgs } from '../../kernel/pagination/connection.ts';
import { NEWEST_FIRST, paginate } from '../../kernel/pagination/paginate.ts';
import { aboutTenant, Tenant } from '../tenants/tenant.entity.ts';
import type { Invitation } from './invitations.ts';
import {
  createTenantAndInviteOwner,
  CreateTenantInput,
  inviteMember,
  InviteMemberInput,
} from './invitations.ts';
import { loadUser } from './load-user.ts';
import type { ChangedMember } from './manage-members.ts';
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

function aboutInvitation({ email }: Invitation): Subject {
  return { type: 'Member', name: email };
}

function aboutMember({ member, email }: ChangedMember): Subject {
  return { type: 'Member', id: member.id, name: email };
}

@Resolver(() => Member)
export class MemberResolver {
  @Query(() => MemberConnection)
  @Scope({ role: 'viewer' })
  members(@Ctx() ctx: Context, @Args() page: PageArgs): Promise<Page<Member>> {
    return paginate(ctx, Member, page, { order: NEWEST_FIRST });
  }

  @FieldResolver(() => User)
  @Scope({ role: 'viewer' })
  user(@Ctx() ctx: Context, @Root('userId') userId: string): Promise<User> {
    return loadUser(ctx, userId);
  }

  @Mutation(() => InvitationPayload)
  @Scope({ role: 'owner' })
  @Change({ subject: aboutInvitation, showsSecret: true })
  inviteMember(
    @Ctx() tx: Transaction,
    @Arg('input') input: InviteMemberInput,
  ): Promise<Invitation> {
    return inviteMember(tx, input);
  }

  @Mutation(() => MemberPayload)
  @Scope({ role: 'owner' })
  @Change({ subject: aboutMember })
  changeMemberRole(
    @Ctx() tx: Transaction,
    @Arg('id', () => ID) id: string,
    @Arg('role', () => Role) role: Role,
  ): Promise<ChangedMember> {
    return changeMemberRole(tx, id, role);
  }

  @Mutation(() => MemberPayload)
  @Scope({ role: 'owner', duringMaintenance: true })
  @Change({ subject: aboutMember })
  removeMember(@Ctx() tx: Transaction, @Arg('id', () => ID) id: string): Promise<ChangedMember> {
    return removeMember(tx, id);
  }

  @Mutation(() => CreateTenantPayload, { description: 'Creates a tenant and invites its owner.' })
  @Scope({ role: 'operator' })
  @Change({ subject: aboutTenant, showsSecret: true })
  createTenant(
    @Ctx() tx: Transaction,
    @Arg('input') input: CreateTenantInput,
  ): Promise<CreateTenantPayload> {
    return createTenantAndInviteOwner(tx, input);
  }
}
