import { graphql } from '../../../generated/gql.ts';
import { defineRoute } from '../../../kernel/rest/route.ts';
import { platformErrors } from '../../../platform/problems/errors.ts';
import { errors } from '../../../wording/errors.ts';
import { lotteryApi } from '../surface.ts';

export const endpointFields = graphql(`
  fragment Endpoint on WebhookEndpoint {
    id
    name
    url
    eventTypes
    status
    rateLimitPerSecond
    consecutiveFailures
    isRotating
    missedSince
    createdAt
  }
`);

export const endpointRoutes = [
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/integrations/webhooks',
    tag: 'Endpoints',
    summary: 'List webhook endpoints, newest first',
    data: 'webhookEndpoints',
    operation: graphql(`
      query ListEndpoints($page: Int = 1, $pageSize: Int = 25) {
        webhookEndpoints(page: $page, first: $pageSize) {
          nodes {
            ...Endpoint
          }
          totalCount
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'POST',
    path: '/integrations/webhooks',
    tag: 'Endpoints',
    summary: 'Create an endpoint',
    data: 'createWebhookEndpoint.endpoint',
    beside: 'createWebhookEndpoint.secret',
    status: 201,
    errors: [platformErrors.webhook_url_invalid, platformErrors.plan_limit_reached],
    example: { url: 'https://example.com/hooks/lotteries', eventTypes: ['draw.published'] },
    operation: graphql(`
      mutation CreateEndpoint(
        $url: String!
        $name: String
        $eventTypes: [String!]
        $rateLimitPerSecond: Int
      ) {
        createWebhookEndpoint(
          input: {
            product: LOTTERIES
            url: $url
            name: $name
            eventTypes: $eventTypes
            rateLimitPerSecond: $rateLimitPerSecond
          }
        ) {
          endpoint {
            ...Endpoint
          }
          secret
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'GET',
    path: '/integrations/webhooks/:id',
    tag: 'Endpoints',
    summary: 'Get an endpoint',
    data: 'webhookEndpoint',
    operation: graphql(`
      query GetEndpoint($id: ID!) {
        webhookEndpoint(id: $id) {
          ...Endpoint
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'PATCH',
    path: '/integrations/webhooks/:id',
    tag: 'Endpoints',
    summary: 'Change an endpoint',
    data: 'updateWebhookEndpoint.endpoint',
    errors: [platformErrors.webhook_url_invalid],
    operation: graphql(`
      mutation UpdateEndpoint(
        $id: ID!
        $url: String
        $name: String
        $eventTypes: [String!]
        $rateLimitPerSecond: Int
      ) {
        updateWebhookEndpoint(
          input: {
            id: $id
            url: $url
            name: $name
            eventTypes: $eventTypes
            rateLimitPerSecond: $rateLimitPerSecond
          }
        ) {
          endpoint {
            ...Endpoint
          }
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'DELETE',
    path: '/integrations/webhooks/:id',
    tag: 'Endpoints',
    summary: 'Delete an endpoint',
    data: 'deleteWebhookEndpoint.endpoint',
    operation: graphql(`
      mutation DeleteEndpoint($id: ID!) {
        deleteWebhookEndpoint(id: $id) {
          endpoint {
            ...Endpoint
          }
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'POST',
    path: '/integrations/webhooks/:id/pause',
    tag: 'Endpoints',
    summary: 'Pause an endpoint',
    data: 'pauseWebhookEndpoint.endpoint',
    errors: [errors.invalid_state],
    operation: graphql(`
      mutation PauseEndpoint($id: ID!) {
        pauseWebhookEndpoint(id: $id) {
          endpoint {
            ...Endpoint
          }
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'POST',
    path: '/integrations/webhooks/:id/resume',
    tag: 'Endpoints',
    summary: 'Resume a paused or disabled endpoint',
    data: 'resumeWebhookEndpoint.endpoint',
    errors: [errors.invalid_state],
    operation: graphql(`
      mutation ResumeEndpoint($id: ID!, $recover: Boolean = false) {
        resumeWebhookEndpoint(id: $id, recover: $recover) {
          endpoint {
            ...Endpoint
          }
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'POST',
    path: '/integrations/webhooks/:id/rotate-secret',
    tag: 'Endpoints',
    summary: 'Stage a new secret',
    description:
      'The old one signs too until the new one is activated. `graceSeconds: 0` ends it at once.',
    data: 'rotateWebhookSecret.endpoint',
    beside: 'rotateWebhookSecret.secret',
    operation: graphql(`
      mutation RotateEndpointSecret($id: ID!, $graceSeconds: Int = 86400) {
        rotateWebhookSecret(id: $id, graceSeconds: $graceSeconds) {
          endpoint {
            ...Endpoint
          }
          secret
        }
      }
    `),
  }),
  defineRoute({
    surface: lotteryApi,
    method: 'POST',
    path: '/integrations/webhooks/:id/activate-secret',
    tag: 'Endpoints',
    summary: 'Sign with the new secret only',
    data: 'activateWebhookSecret.endpoint',
    operation: graphql(`
      mutation ActivateEndpointSecret($id: ID!) {
        activateWebhookSecret(id: $id) {
          endpoint {
            ...Endpoint
          }
        }
      }
    `),
  }),
];
