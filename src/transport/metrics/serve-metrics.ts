import { collectDefaultMetrics, Gauge } from '@prometheus-io/client';
import type { FastifyInstance } from 'fastify';
import Fastify from 'fastify';
import { SECOND } from '../../kernel/clock.ts';
import type { Services } from '../../kernel/context.ts';
import { Metrics } from '../../kernel/telemetry/metrics.ts';
import { readQueues } from './queues.ts';

/** A server of its own, so that the public one has no way to it. */
export function createMetricsServer(services: Services, { registry }: Metrics): FastifyInstance {
  collectDefaultMetrics({ register: registry });
  const gauge = (name: string, help: string, labelNames: string[]): Gauge<string> =>
    new Gauge({ name, help, labelNames, registers: [registry] });
  const up = gauge('kermes_database_up', 'Whether this scrape could read the queues.', []);
  const depths = gauge('kermes_queue_depth', 'Work that is due, for all processes.', ['queue']);
  const ages = gauge('kermes_queue_age_seconds', 'How long its oldest item has been due.', [
    'queue',
  ]);

  return Fastify().get('/metrics', async (_request, reply) => {
    const queues = await readQueues(services).catch(() => null);
    up.set(queues ? 1 : 0);
    depths.reset();
    ages.reset();
    for (const { queue, depth, oldestAt } of queues ?? []) {
      depths.set({ queue }, depth);
      ages.set({ queue }, oldestAt ? (services.clock.now() - Date.parse(oldestAt)) / SECOND : 0);
    }
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}
