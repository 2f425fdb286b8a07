import type { FastifyInstance } from 'fastify';
import Fastify from 'fastify';
import type { GraphQLSchema } from 'graphql';
import { SECOND } from '../../kernel/clock.ts';
import type { Services } from '../../kernel/context.ts';
import { serveGraphQL } from '../graphql/serve-graphql.ts';
import { serveReference } from '../openapi/serve-reference.ts';
import { compileRoutes } from '../rest/compile-route.ts';
import { serveRoute } from '../rest/serve-route.ts';
import { closeGracefully } from './close-gracefully.ts';
import { answerUnparsedRequest, sendFailure } from './failures.ts';
import { serveHealth } from './health.ts';
import { observeRequests } from './observe-requests.ts';
import { requestIdOf } from './request-id.ts';
import { servePages } from './serve-pages.ts';
import { serveRawRoutes } from './serve-raw-routes.ts';
import { refuseUnknownRoutes } from './unknown-routes.ts';

export const MAX_BODY_BYTES = 256 * 1024;
const MAX_CONNECTIONS = 8192;

export async function createServer(
  services: Services,
  schema: GraphQLSchema,
): Promise<FastifyInstance> {
  const { config, catalog } = services;
  const server = Fastify({
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: 60 * SECOND,
    genReqId: requestIdOf,
    trustProxy: config.trustedProxies.map(([address, bits]) => `${address.toString()}/${bits}`),
    return503OnClosing: false,
    clientErrorHandler: (error, socket) => answerUnparsedRequest(services, error, socket),
    frameworkErrors: (error, request, reply) => sendFailure(services, error, request, reply),
  });
  server.server.maxConnections = MAX_CONNECTIONS;
  server.removeContentTypeParser('text/plain');
  server.setErrorHandler((error, request, reply) => sendFailure(services, error, request, reply));
  closeGracefully(server);
  observeRequests(server, services);
  refuseUnknownRoutes(server, services);

  serveHealth(server, services);
  await server.register((scope) => servePages(scope, services));
  // In a context of its own, so that REST never even parses cookies.
  await server.register((scope) => serveGraphQL(scope, services, schema));
  await server.register((scope, _options, done) => {
    serveRawRoutes(scope, services);
    done();
  });
  for (const surface of catalog.surfaces) {
    const routes = compileRoutes(schema, catalog, surface);
    for (const route of routes) serveRoute(server, services, route);
    serveReference(server, services, surface, routes);
  }
  return server;
}
