import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import staticFiles from '@fastify/static';
import escapeHtml from 'escape-html';
import type { FastifyInstance } from 'fastify';
import type { Services } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import { randomToken } from '../../kernel/ids.ts';
import type { Preview, WebPage } from '../../kernel/page.ts';
import { contextOf } from './observe-requests.ts';

const BUILT_PAGES = new URL('../../../web/', import.meta.url);

export async function servePages(server: FastifyInstance, services: Services): Promise<void> {
  await server.register(staticFiles, {
    root: fileURLToPath(new URL('assets', BUILT_PAGES)),
    prefix: '/assets/',
    preCompressed: true,
    // Each file's address changes with its content or its version.
    immutable: true,
    maxAge: '365d',
  });
  server.get('/', (_request, reply) => reply.redirect('/app'));

  for (const page of services.catalog.pages) {
    let template: string | undefined;
    server.get<{ Params: Record<string, string> }>(page.path, async (request, reply) => {
      const ctx = contextOf(services, request);
      const preview = await page.preview?.(ctx, request.params).catch((error: unknown) => {
        if (!(error instanceof KermesError)) throw error;
        // The application still loads, to say what is wrong in the visitor's language.
        reply.code(error.status);
        return undefined;
      });
      const nonce = randomToken();
      template ??= await readFile(new URL(`${page.app}.html`, BUILT_PAGES), 'utf8');
      reply.type('text/html; charset=utf-8').headers({
        'Content-Security-Policy': contentPolicy(page, nonce),
        'Referrer-Policy': 'no-referrer',
        'Cache-Control': 'no-store',
      });
      return template.replace('<title>Kermes</title>', () => headTags(nonce, preview));
    });
  }
}

/** The nonce is for styles only: the component kit writes its theme into the page. */
function contentPolicy({ hasInlineStyles }: WebPage, nonce: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' '${hasInlineStyles ? 'unsafe-inline' : `nonce-${nonce}`}'`,
    "img-src 'self' data:",
    "font-src 'self' data:",
    "connect-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

function headTags(nonce: string, preview?: Preview): string {
  const properties = {
    'og:title': preview?.title,
    'og:description': preview?.description,
    'og:image': preview?.imageUrl,
    'og:locale': preview?.locale.replace('-', '_'),
  };
  const previewTags = Object.entries(properties).map(([property, content]) =>
    content ? `<meta property="${property}" content="${escapeHtml(content)}">` : '',
  );
  return [
    `<title>${escapeHtml(preview?.title ?? 'Kermes')}</title>`,
    `<meta name="style-nonce" nonce="${nonce}">`,
    ...previewTags,
  ].join('');
}
