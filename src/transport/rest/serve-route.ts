import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { authorize } from '../../kernel/access/authorize.ts';
import { present } from '../../kernel/collections.ts';
import type { Services } from '../../kernel/context.ts';
import type { SelectedPage } from '../../kernel/rest/paging.ts';
import { takesOptionalKey } from '../../kernel/rest/route.ts';
import type { Variables } from '../graphql/operation.ts';
import { publicCauseOf } from '../graphql/operation.ts';
import { requireKey } from '../http/authenticate-key.ts';
import { contextOf } from '../http/observe-requests.ts';
import { bindVariables, inRequestTerms } from './bind-variables.ts';
import type { CompiledRoute } from './compile-route.ts';
import { matchesETag, weakETag } from './etag.ts';
import type { Selected } from './selection.ts';

export function serveRoute(
  server: FastifyInstance,
  services: Services,
  compiled: CompiledRoute,
): void {
  const { route, rule, parameters, replayedPath } = compiled;
  const surfaces = [route.surface];
  server.route({
    method: route.method,
    url: route.surface.basePath + route.path,
    async onRequest(request, reply) {
      // The schema's guard checks this again; here it comes before any complaint about the body.
      authorize(await requireKey(services, surfaces, request, reply), rule);
    },
    async handler(request, reply) {
      const variables = bindVariables(parameters, request);
      const ctx = contextOf(services, request);
      if (!takesOptionalKey(route)) ctx.idempotencyKey = null;
      const { data, errors } = await compiled.run(ctx, variables);
      if (errors?.[0]) throw inRequestTerms(publicCauseOf(errors[0], ctx), parameters);

      if (route.status) reply.code(route.status);
      if (replayedPath) {
        if (valueAt(data, replayedPath)) reply.header('Idempotent-Replayed', 'true');
        else reply.code(201);
      }
      return send(request, reply, toEnvelope(compiled, data, variables));
    },
  });
}

function valueAt(data: unknown, path: Selected[]): unknown {
  return path.reduce((value, { key }) => (value as Record<string, unknown>)[key], data);
}

function toEnvelope(
  { route, dataPath, besidePath, nodes }: CompiledRoute,
  data: unknown,
  variables: Variables,
): object {
  const value = valueAt(data, dataPath);
  if (besidePath) {
    const { key } = present(besidePath.at(-1));
    return { data: { ...(value as object), [key]: valueAt(data, besidePath) } };
  }
  if (!nodes) return { data: value };

  const page = value as SelectedPage;
  const pagination = route.surface.paging.describe(page, variables, route.isEndless);
  return { data: page.nodes, pagination };
}

function send(request: FastifyRequest, reply: FastifyReply, envelope: object): FastifyReply {
  const body = Buffer.from(JSON.stringify(envelope));
  reply.header('Cache-Control', 'private, no-cache').header('Vary', 'Accept-Language');
  if (request.method === 'GET' || request.method === 'HEAD') {
    const etag = weakETag(body);
    reply.header('ETag', etag);
    if (matchesETag(request.headers['if-none-match'], etag)) return reply.code(304).send();
  }
  return reply.type('application/json; charset=utf-8').send(body);
}
