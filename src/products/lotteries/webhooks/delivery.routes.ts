import { graphql } from '../../../generated/gql.ts';
import { defineRoute } from '../../../kernel/rest/route.ts';
import { platformErrors } from '../../../platform/problems/errors.ts';
import { errors } from '../../../wording/errors.ts';
import { lotteryApi } from '../surface.ts';

export const deliveryFields = graphql(`
  fragment Delivery on WebhookDelivery {
    id
    endpointId
    eventId
    eventType
    status
    reason
    nextAttemptAt
    attempts {
      cycle
      number
      startedAt
      durationMs
      responseStatus
      responseExcerpt
      error
    }
    createdAt
  }
`);

export const deliveryRoutes = [
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/integrations/webhooks/:id/deliveries',
    tag: 'Endpoints',
    summary: "List an endpoint's deliveries, newest first",
    data: 'webhookDeliveries',
    operation: graphql(`
      query ListDeliveries(
        $id: ID!
        $status: WebhookDeliveryStatus
        $page: Int = 1
        $pageSize: Int = 25
      ) {
        webhookDeliveries(
          endpointId: $id
          filter: { status: $status }
          page: $page
          first: $pageSize
        ) {
          nodes {
            ...Delivery
          }
          totalCount
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'POST',
    path: '/integrations/webhooks/:id/test',
    tag: 'Endpoints',
    summary: "Send an event type's example",
    data: 'sendTestEvent.delivery',
    status: 202,
    errors: [errors.invalid_state, platformErrors.webhook_url_invalid],
    operation: graphql(`
      mutation SendTestEvent($id: ID!, $eventType: String) {
        sendTestEvent(endpointId: $id, eventType: $eventType) {
          delivery {
            ...Delivery
          }
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'POST',
    path: '/integrations/webhooks/deliveries/:id/resend',
    tag: 'Endpoints',
    summary: 'Send a delivery again',
    data: 'resendWebhookDelivery.delivery',
    status: 202,
    errors: [errors.invalid_state, platformErrors.plan_limit_reached],
    operation: graphql(`
      mutation ResendDelivery($id: ID!) {
        resendWebhookDelivery(id: $id) {
          delivery {
            ...Delivery
          }
        }
      }
    `),
  }),
];
