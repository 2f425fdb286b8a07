import { Arg, Ctx, Field, InputType, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { Change } from '../../../kernel/mutations/change.ts';
import { validate } from '../../../kernel/validation.ts';
import { isConnected, saveCredentials } from '../../tenants/credentials.ts';
import { currentTenant } from '../../tenants/current-tenant.ts';
import type { Tenant } from '../../tenants/tenant.entity.ts';
import { gatewayCredentials, GatewayName } from './gateway.ts';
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

function aboutGateway({ gateway }: GatewayConnectionState): Subject {
  return { type: 'GatewayConnectionState', name: gateway };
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
  @Change({ subject: aboutGateway })
  async connectGateway(
    @Ctx() tx: Transaction,
    @Arg('input') input: ConnectGatewayInput,
  ): Promise<GatewayConnectionState> {
    const credentials = validate(gatewayCredentials, input);
    return stateOf(tx, await saveCredentials(tx, input.gateway, credentials), input.gateway);
  }

  @Mutation(() => GatewayConnectionState)
  @Scope({ role: 'owner', duringMaintenance: true })
  @Change({ subject: aboutGateway })
  async disconnectGateway(
    @Ctx() tx: Transaction,
    @Arg('gateway', () => GatewayName) gateway: GatewayName,
  ): Promise<GatewayConnectionState> {
    return stateOf(tx, await saveCredentials(tx, gateway, null), gateway);
  }
}
