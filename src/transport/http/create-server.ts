import type { FastifyInstance } from 'fastify';
import Fastify from 'fastify';
import type { GraphQLSchema } from 'graphql';
import { anonymous } from '../../kernel/actor.ts';
import { SECOND } from '../../kernel/clock.ts';
import type { Services } from '../../kernel/context.ts';
import { serveGraphQL } from '../graphql/serve-graphql.ts';
import { serveReference } from '../openapi/serve-reference.ts';
import { compileRoutes } from '../rest/compile-route.ts';
import { serveRoute } from '../rest/serve-route.ts';
import { answerUnparsedRequest, sendFailure } from './failures.ts';
import { serveHealth } from './health.ts';
import { requestIdOf } from './request-id.ts';
import { servePages } from './serve-pages.ts';
import { serveRawRoutes } from './serve-raw-routes.ts';
import { refuseUnknownRoutes } from './unknown-routes.ts';

export const MAX_BODY_BYTES = 256 * 1024;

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
    clientErrorHandler: answerUnparsedRequest,
    frameworkErrors: (error, request, reply) => sendFailure(services, error, request, reply),
  });
  server.removeContentTypeParser('text/plain');
  server.setErrorHandler((error, request, reply) => sendFailure(services, error, request, reply));
  identifyAndLogRequests(server, services);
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

function identifyAndLogRequests(server: FastifyInstance, { log }: Services): void {
  server.decorateRequest('actor');
  server.addHook('onRequest', (request, reply, done) => {
    request.actor = anonymous;
    reply.header('X-Request-Id', request.id).header('X-Content-Type-Options', 'nosniff');
    done();
  });
  // The route's pattern, not the URL, which may hold whatever the caller put there.
  server.addHook('onResponse', ({ id, method, routeOptions, actor }, reply, done) => {
    const entry = {
      requestId: id,
      method,
      route: routeOptions.url,
      status: reply.statusCode,
      ms: Math.round(reply.elapsedTime),
      tenantId: actor.standing?.tenantId,
      actorId: actor.id,
    };
    log.info(entry, 'request');
    done();
  });
}
