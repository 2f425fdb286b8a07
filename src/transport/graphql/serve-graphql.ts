import { AsyncLocalStorage } from 'node:async_hooks';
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
import { present } from '../../kernel/collections.ts';
import type { Context, Services } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import { authenticateSession } from '../../platform/accounts/authenticate-session.sql.ts';
import { errors } from '../../wording/errors.ts';
import { requestProblems } from '../../wording/request-problems.ts';
import { requireKey } from '../http/authenticate-key.ts';
import { opensInBrowser, prepareFailure, sendFailure } from '../http/failures.ts';
import { contextOf } from '../http/observe-requests.ts';
import { unlessOverloaded } from '../http/shed-load.ts';
import { checkDocumentLimits } from './document-limits.ts';
import { documentStore } from './document-store.ts';
import { executorPlugin } from './executor-plugin.ts';
import { formatApolloError, toGraphQLError } from './format-error.ts';
import { namedTenant, requireNamedTenant } from './named-tenant.ts';
import { SESSION_COOKIE, visitorOf } from './session-cookie.ts';

/** Apollo gives `formatError` no context, and an error needs the request's language. */
const currentContext = new AsyncLocalStorage<Context>();
const requireContext = (): Context => present(currentContext.getStore());

export async function serveGraphQL(
  server: FastifyInstance,
  services: Services,
  schema: GraphQLSchema,
): Promise<void> {
  const apollo = createApollo(services, schema);
  await apollo.start();
  server.addHook('onClose', () => apollo.stop());
  await server.register(cookies);

  const handle = fastifyApolloHandler(apollo, { context: () => Promise.resolve(requireContext()) });
  server.route({
    method: ['GET', 'POST'],
    url: '/graphql',
    onRequest: async (request, reply) => {
      reply.header('Cache-Control', 'no-store');
      // Apollo would refuse a followed link as a possible forgery, but in JSON.
      if (request.headers['sec-fetch-dest'] === 'document')
        throw new KermesError(errors.bad_request);
      request.actor = await authenticate(services, request, reply);
      requireNamedTenant(request);
    },
    preHandler: (request, _reply, done) => {
      checkRequest(request);
      done();
    },
    handler(request, reply) {
      const ctx = contextOf(services, request, visitorOf(request, reply, services.config));
      return currentContext.run(ctx, () => handle.call(this, request, reply));
    },
    errorHandler: (error, request, reply) => {
      if (opensInBrowser(services, request)) return sendFailure(services, error, request, reply);
      const cause = prepareFailure(services, error, request, reply);
      reply.send({ errors: [toGraphQLError(cause, contextOf(services, request))] });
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
    formatError: (formatted, error) =>
      formatApolloError(schema, requireContext(), formatted, error),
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
  const user = await unlessOverloaded(services, 'sessions', () =>
    authenticateSession(services, token, namedTenant(request)),
  );
  return user ?? anonymous;
}

function checkRequest({ method, body, query }: FastifyRequest): void {
  if (Array.isArray(body)) {
    throw new KermesError(requestProblems.oneOperation());
  }
  const parameters = (method === 'POST' ? body : query) as { query?: unknown } | null | undefined;
  if (typeof parameters?.query === 'string') checkDocumentLimits(parameters.query);
}
