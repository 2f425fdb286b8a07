import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../../kernel/context.ts';
import type { RawRequest } from '../../kernel/raw-route.ts';
import { contextOf } from './observe-requests.ts';

/** Needs a Fastify context of its own, in which every body stays bytes. */
export function serveRawRoutes(server: FastifyInstance, services: Services): void {
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) =>
    done(null, body),
  );

  for (const route of services.catalog.rawRoutes) {
    server.route<{ Params: RawRequest['params']; Body: Buffer | undefined }>({
      method: route.method,
      url: route.path,
      bodyLimit: route.maxBodyBytes,
      exposeHeadRoute: false,
      onRequest(request, _reply, done) {
        route.admit?.(contextOf(services, request), request.params);
        done();
      },
      async handler(request, reply) {
        const { params, headers, body = Buffer.alloc(0) } = request;
        const query = new URLSearchParams(request.url.split('?')[1]);
        const answer = await route.handle(contextOf(services, request), {
          params,
          query,
          headers,
          body,
        });
        reply
          .code(answer.status ?? 200)
          .headers({ 'Cache-Control': 'no-store', ...answer.headers });
        const isStream = typeof answer.body === 'object' && !Buffer.isBuffer(answer.body);
        return reply.send(
          isStream
            ? Readable.from(answer.body as AsyncIterable<string>, { objectMode: false })
            : answer.body,
        );
      },
    });
  }
}
