import { defineModule } from '../../kernel/module.ts';
import { WebhookDelivery } from './deliveries/delivery.entity.ts';
import { WebhookEndpoint } from './endpoints/endpoint.entity.ts';
import { EndpointResolver } from './endpoints/endpoint.resolver.ts';
import { deliverWebhooks, wakeDueEndpoints } from './engine/deliver.job.ts';

export const webhooks = defineModule({
  entities: [WebhookEndpoint, WebhookDelivery],
  resolvers: [EndpointResolver],
  jobs: [deliverWebhooks, wakeDueEndpoints],
});
