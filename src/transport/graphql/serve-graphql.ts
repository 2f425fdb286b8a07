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
import type { DocumentNode, GraphQLSchema } from 'graphql';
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
import { DocumentStore } from './document-store.ts';
import { executorPlugin } from './executor-plugin.ts';
import { formatApolloError, toGraphQLError } from './format-error.ts';
import { namedTenant, requireNamedTenant } from './named-tenant.ts';
import { SESSION_COOKIE, visitorOf } from './session-cookie.ts';
import { Turns } from './turns.ts';

/** Apollo gives no context to its store, or to `formatError`, which needs the request's language. */
const current = new AsyncLocalStorage<{ ctx: Context; document?: DocumentNode }>();
const requireContext = (): Context => present(current.getStore()).ctx;

export async function serveGraphQL(
  server: FastifyInstance,
  services: Services,
  schema: GraphQLSchema,
): Promise<void> {
  const apollo = createApollo(services, schema);
  await apollo.start();
  server.addHook('onClose', () => apollo.stop());
  await server.register(cookies);

  const documents = new DocumentStore(schema, new Turns());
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
    async handler(request, reply) {
      const visitor = visitorOf(request, reply, services.config);
      const ctx = contextOf(services, request, visitor);
      const { id, standing } = request.actor;
      const caller = { tenantId: standing?.tenantId ?? null, name: id ?? visitor.address };
      const text = documentTextOf(request);
      const reading = text ? await documents.admit(text, caller) : undefined;
      if (reading && 'faults' in reading) {
        const faults = reading.faults.map(({ cause, locations }) =>
          toGraphQLError(cause, ctx, { locations }),
        );
        return reply.code(400).send({ errors: faults });
      }
      return current.run({ ctx, document: reading?.document }, () =>
        handle.call(this, request, reply),
      );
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
    // Apollo is handed each document as one that it had stored, and may parse none itself.
    documentStore: {
      get: () => Promise.resolve(current.getStore()?.document),
      set: () => Promise.resolve(),
      delete: () => Promise.resolve(),
    },
    parseOptions: { maxTokens: 0 },
    stopOnTerminationSignals: false,
    formatError: (formatted, error) => formatApolloError(requireContext(), formatted, error),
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

/** Null if there is none, which Apollo reports. */
function documentTextOf({ method, body, query }: FastifyRequest): string | null {
  if (Array.isArray(body)) {
    throw new KermesError(requestProblems.oneOperation());
  }
  const parameters = (method === 'POST' ? body : query) as { query?: unknown } | null | undefined;
  return typeof parameters?.query === 'string' ? parameters.query : null;
}
