import type { FastifyInstance } from 'fastify';
import { SECOND } from '../../kernel/clock.ts';

const GRACE = 30 * SECOND;

/** Node closes only the connections that are idle at that moment, and waits for the rest to time out. */
export function closeGracefully(server: FastifyInstance): void {
  server.addHook('preClose', (done) => {
    const sweeping = setInterval(() => server.server.closeIdleConnections(), 100).unref();
    const deadline = setTimeout(() => server.server.closeAllConnections(), GRACE).unref();
    server.server.once('close', () => {
      clearInterval(sweeping);
      clearTimeout(deadline);
    });
    done();
  });
}
