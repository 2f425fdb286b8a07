import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import cookies from '@fastify/cookie';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { GraphQLSchema } from 'graphql';
import type { Actor } from '../../kernel/actor.ts';
import { anonymous } from '../../kernel/actor.ts';
import type { Context, Services } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import { authenticateSession } from '../../platform/accounts/sessions.ts';
import { requireKey } from '../http/authenticate-key.ts';
import { prepareFailure } from '../http/failures.ts';
import { contextOf } from '../http/observe-requests.ts';
import { unlessOverloaded } from '../http/shed-load.ts';
import { checkDocumentLimits } from './document-limits.ts';
import { documentStore } from './document-store.ts';
import { executorPlugin } from './executor-plugin.ts';
import { formatApolloError, toGraphQLError } from './format-error.ts';
import { SESSION_COOKIE, visitorOf } from './session-cookie.ts';

export async function serveGraphQL(
  server: FastifyInstance,
  services: Services,
  schema: GraphQLSchema,
): Promise<void> {
  const apollo = createApollo(services, schema);
  await apollo.start();
  server.addHook('onClose', () => apollo.stop());
  await server.register(cookies);

  server.route({
    method: ['GET', 'POST'],
    url: '/graphql',
    onRequest: async (request, reply) => {
      reply.header('Cache-Control', 'no-store');
      request.actor = await authenticate(services, request, reply);
    },
    preHandler: (request, _reply, done) => {
      checkRequest(request);
      done();
    },
    handler: fastifyApolloHandler(apollo, {
      context: (request, reply) => {
        const visitor = visitorOf(request, reply, services.config);
        return Promise.resolve(contextOf(services, request, visitor));
      },
    }),
    errorHandler: (error, request, reply) => {
      const cause = prepareFailure(services, error, request, reply);
      reply.send({ errors: [toGraphQLError(cause, request.id)] });
    },
  });
}

function createApollo({ log }: Services, schema: GraphQLSchema): ApolloServer<Context> {
  return new ApolloServer<Context>({
    schema,
    logger: log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    // With no CORS headers, this leaves other sites no way to send a request with the cookie.
    csrfPrevention: true,
    persistedQueries: false,
    documentStore: documentStore(),
    stopOnTerminationSignals: false,
    formatError: (formatted, error) => formatApolloError(formatted, error, log),
    plugins: [
      executorPlugin(schema),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
}

/** A request with an Authorization header is that key's, whatever cookie comes with it. */
async function authenticate(
  services: Services,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Actor> {
  if (request.headers.authorization !== undefined) {
    return requireKey(services, services.catalog.surfaces, request, reply);
  }
  const token = request.cookies[SESSION_COOKIE];
  if (!token) return anonymous;
  return (
    (await unlessOverloaded(services, 'sessions', () => authenticateSession(services, token))) ??
    anonymous
  );
}

function checkRequest({ method, body, query }: FastifyRequest): void {
  if (Array.isArray(body)) {
    throw new KermesError('bad_request', { message: 'Send one operation in each request.' });
  }
  const parameters = (method === 'POST' ? body : query) as { query?: unknown } | null | undefined;
  if (typeof parameters?.query === 'string') checkDocumentLimits(parameters.query);
}
