import type { FastifyInstance, FastifyRequest } from 'fastify';
import { anonymous } from '../../kernel/actor.ts';
import { SECOND } from '../../kernel/clock.ts';
import type { Context, Services, Visitor } from '../../kernel/context.ts';
import { createContext } from '../../kernel/context.ts';
import type { OpenSpan } from '../../kernel/telemetry/tracing.ts';
import { languageOf } from './negotiate.ts';

declare module 'fastify' {
  interface FastifyRequest {
    span: OpenSpan | undefined;
  }
}

export function contextOf(services: Services, request: FastifyRequest, visitor?: Visitor): Context {
  const ctx = createContext(services, request.actor, request.id, visitor);
  ctx.language = languageOf(request);
  ctx.idempotencyKey = request.headers['idempotency-key']?.toString() ?? null;
  ctx.traceParent = request.span?.traceParent ?? null;
  return ctx;
}

/** Logs, times and traces each request by its route's pattern, as a URL may hold anything. */
export function observeRequests(
  server: FastifyInstance,
  { log, metrics, tracing }: Services,
): void {
  server.decorateRequest('actor');
  server.decorateRequest('span');
  server.addHook('onRequest', (request, reply, done) => {
    const { id, method, headers } = request;
    request.actor = anonymous;
    request.span = tracing?.start(
      `${method} ${request.routeOptions.url ?? ''}`.trim(),
      'SERVER',
      headers.traceparent,
    );
    reply.header('X-Request-Id', id).header('X-Content-Type-Options', 'nosniff');
    done();
  });

  server.addHook('onResponse', ({ id, method, routeOptions, actor, span }, reply, done) => {
    const { statusCode: status, elapsedTime } = reply;
    const route = routeOptions.url;
    const tenantId = actor.standing?.tenantId;
    log.info(
      {
        requestId: id,
        method,
        route,
        status,
        ms: Math.round(elapsedTime),
        tenantId,
        actorId: actor.id,
      },
      'request',
    );
    metrics?.requests.observe({ method, route: route ?? '', status }, elapsedTime / SECOND);
    span?.end(
      {
        'http.request.method': method,
        'http.route': route,
        'http.response.status_code': status,
        'kermes.request_id': id,
        'kermes.tenant_id': tenantId,
      },
      status >= 500,
    );
    done();
  });
}
