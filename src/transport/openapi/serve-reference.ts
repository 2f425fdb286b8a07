import scalar from '@scalar/fastify-api-reference';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../../kernel/context.ts';
import type { Surface } from '../../kernel/rest/surface.ts';
import type { CompiledRoute } from '../rest/compile-route.ts';
import { openApiDocument } from './document.ts';

/** Scalar starts from an inline script. The policy is there to keep it from calling other hosts. */
const POLICY = "default-src 'self' 'unsafe-inline' data: blob:; frame-ancestors 'none'";

export async function serveReference(
  server: FastifyInstance,
  { catalog }: Services,
  surface: Surface,
  routes: CompiledRoute[],
): Promise<void> {
  const url = `${surface.basePath}/openapi.json`;
  const document = JSON.stringify(openApiDocument(catalog, surface, routes));
  server.get(url, (_request, reply) =>
    reply.type('application/json; charset=utf-8').send(document),
  );

  server.addHook('onRequest', (_request, reply, done) => {
    reply.header('Content-Security-Policy', POLICY);
    done();
  });
  await server.register(scalar, {
    routePrefix: surface.docsPath,
    configuration: {
      url,
      pageTitle: surface.info.title,
      withDefaultFonts: false,
      telemetry: false,
      showDeveloperTools: 'never',
      hideClientButton: true,
      agent: { disabled: true },
      mcp: { disabled: true },
    },
  });
}
