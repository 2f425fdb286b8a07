import { Arg, Ctx, Field, InputType, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { z } from 'zod';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { credential, validate } from '../../../kernel/validation.ts';
import { isConnected, saveCredentials } from '../../tenants/credentials.ts';
import { currentTenant } from '../../tenants/current-tenant.ts';
import type { Tenant } from '../../tenants/tenant.entity.ts';
import { GatewayName } from './gateway.ts';
import { noticeUrl } from './gateways.ts';

@ObjectType({ description: 'Its credentials are stored encrypted, and never shown again.' })
class GatewayConnectionState {
  @Field(() => GatewayName)
  gateway!: GatewayName;

  @Field(() => Boolean)
  isConnected!: boolean;

  @Field(() => String, { description: "Enter this in the gateway's webhook settings." })
  noticeUrl!: string;
}

@InputType()
class ConnectGatewayInput {
  @Field(() => GatewayName)
  gateway!: GatewayName;

  @Field(() => String, { description: "Stripe's secret key, or Mercado Pago's access token." })
  secretKey!: string;

  @Field(() => String, { description: 'The secret that signs its notices.' })
  webhookSecret!: string;
}

function stateOf(ctx: Context, tenant: Tenant, gateway: GatewayName): GatewayConnectionState {
  return {
    gateway,
    isConnected: isConnected(tenant, gateway),
    noticeUrl: noticeUrl(ctx, tenant.id, gateway),
  };
}

@Resolver()
export class GatewayResolver {
  @Query(() => [GatewayConnectionState])
  @Scope({ role: 'owner' })
  async gateways(@Ctx() ctx: Context): Promise<GatewayConnectionState[]> {
    const tenant = await currentTenant(ctx);
    return Object.values(GatewayName).map((gateway) => stateOf(ctx, tenant, gateway));
  }

  @Mutation(() => GatewayConnectionState)
  @Scope({ role: 'owner' })
  async connectGateway(
    @Ctx() ctx: Context,
    @Arg('input') input: ConnectGatewayInput,
  ): Promise<GatewayConnectionState> {
    const credentials = validate(
      z.object({ secretKey: credential, webhookSecret: credential }),
      input,
    );
    return stateOf(ctx, await saveCredentials(ctx, input.gateway, credentials), input.gateway);
  }

  @Mutation(() => GatewayConnectionState)
  @Scope({ role: 'owner', duringMaintenance: true })
  async disconnectGateway(
    @Ctx() ctx: Context,
    @Arg('gateway', () => GatewayName) gateway: GatewayName,
  ): Promise<GatewayConnectionState> {
    return stateOf(ctx, await saveCredentials(ctx, gateway, null), gateway);
  }
}
