import type { FastifyInstance } from 'fastify';
import type { Services } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import { errors } from '../../wording/errors.ts';
import { tryKey } from './authenticate-key.ts';

const METHODS = ['GET', 'HEAD', 'POST', 'PATCH', 'DELETE'] as const;

/** Answers 404 or 405 before any body is read. A good key's request still counts. */
export function refuseUnknownRoutes(server: FastifyInstance, services: Services): void {
  server.addHook('onRequest', (request, reply, done) => {
    if (!request.is404) {
      done();
      return;
    }
    const { url } = request;
    const surfaces = services.catalog.surfaces.filter(({ basePath }) => url.startsWith(basePath));
    const allowed = METHODS.filter((method) => server.findRoute({ method, url }) !== null);
    tryKey(services, surfaces, request, reply).then(() => {
      if (allowed.length > 0) reply.header('Allow', allowed.join(', '));
      done(new KermesError(allowed.length > 0 ? errors.method_not_allowed : errors.not_found));
    }, done);
  });
}
