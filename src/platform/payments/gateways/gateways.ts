import type { Services } from '../../../kernel/context.ts';
import { isConnected } from '../../tenants/credentials.ts';
import type { Tenant } from '../../tenants/tenant.entity.ts';
import type { Gateway } from './gateway.ts';
import { GatewayName } from './gateway.ts';
import { mercadoPago } from './mercado-pago.ts';
import { stripe } from './stripe.ts';

export const GATEWAYS: Record<GatewayName, Gateway> = { mercado_pago: mercadoPago, stripe };

export function gatewayNamed(name: string | undefined): GatewayName | undefined {
  return Object.values(GatewayName).find((known) => known === name);
}

export function connectedGateways(tenant: Tenant): GatewayName[] {
  return Object.values(GatewayName).filter((name) => isConnected(tenant, name));
}

export function noticeUrl({ config }: Services, tenantId: string, gateway: GatewayName): string {
  return `${config.publicUrl}/callbacks/gateways/${gateway}/${tenantId}`;
}
