import type { FastifyInstance } from 'fastify';
import type { Services } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import { errors } from '../../wording/errors.ts';

export function serveHealth(server: FastifyInstance, { watchdog }: Services): void {
  server.get('/healthz', () => ({ status: 'ok' }));

  // The server listens only after the migrations, so reaching the database is all that is left.
  server.get('/readyz', async () => {
    if (!(await watchdog.isAnswering())) throw new KermesError(errors.service_unavailable);
    return { status: 'ok' };
  });
}
