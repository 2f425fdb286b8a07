import escapeHtml from 'escape-html';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../../kernel/context.ts';
import type { Surface } from '../../kernel/rest/surface.ts';
import type { CompiledRoute } from '../rest/compile-route.ts';
import { openApiDocument } from './document.ts';

/** Scalar starts from an inline script. The policy is there to keep it from calling other hosts. */
const POLICY = "default-src 'self' 'unsafe-inline' data: blob:; frame-ancestors 'none'";

export function serveReference(
  server: FastifyInstance,
  { catalog }: Services,
  surface: Surface,
  routes: CompiledRoute[],
): void {
  const url = `${surface.basePath}/openapi.json`;
  let document: string | undefined;
  server.get(url, (_request, reply) => {
    document ??= JSON.stringify(openApiDocument(catalog, surface, routes));
    return reply.type('application/json; charset=utf-8').send(document);
  });

  const page = referencePage(surface, url);
  for (const path of [surface.docsPath, `${surface.docsPath}/`]) {
    server.get(path, (_request, reply) =>
      reply.type('text/html; charset=utf-8').header('Content-Security-Policy', POLICY).send(page),
    );
  }
}

function referencePage({ info }: Surface, url: string): string {
  const configuration = {
    url,
    withDefaultFonts: false,
    telemetry: false,
    showDeveloperTools: 'never',
    hideClientButton: true,
    agent: { disabled: true },
    mcp: { disabled: true },
  };
  return `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(info.title)}</title>
<div id="app"></div>
<script src="/assets/scalar.js?${info.version}"></script>
<script>Scalar.createApiReference('#app', ${JSON.stringify(configuration)})</script>
</html>`;
}
