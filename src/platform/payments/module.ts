import { defineModule } from '../../kernel/module.ts';
import { Checkout } from './gateways/checkout.entity.ts';
import { GatewayResolver } from './gateways/gateway.resolver.ts';
import { checkGatewayPayment, receiveGatewayNotice } from './gateways/notices.ts';
import { MoneyMovement } from './money-movement.entity.ts';
import { SalesHour } from './sales-hour.entity.ts';

export const payments = defineModule({
  entities: [MoneyMovement, SalesHour, Checkout],
  resolvers: [GatewayResolver],
  jobs: [checkGatewayPayment],
  rawRoutes: [receiveGatewayNotice],
});
