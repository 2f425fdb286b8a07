import type { FastifyInstance } from 'fastify';
import type { Services } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import { errors } from '../../wording/errors.ts';

export function serveHealth(server: FastifyInstance, { db }: Services): void {
  server.get('/healthz', () => ({ status: 'ok' }));

  // The server listens only after the migrations, so reaching the database is all that is left.
  server.get('/readyz', async () => {
    const ping = db.kysely({}).selectNoFrom((eb) => eb.lit(true).as('isUp'));
    await ping.execute().catch(() => {
      throw new KermesError(errors.service_unavailable);
    });
    return { status: 'ok' };
  });
}
