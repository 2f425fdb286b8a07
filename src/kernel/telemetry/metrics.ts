import { Counter, Histogram, Registry } from '@prometheus-io/client';

const SECONDS = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];

/** What one process counts. No label names a tenant, a person or a URL. */
export class Metrics {
  readonly registry = new Registry();

  readonly requests = new Histogram({
    name: 'kermes_request_seconds',
    help: 'Time to answer an HTTP request.',
    labelNames: ['method', 'route', 'status'],
    buckets: SECONDS,
    registers: [this.registry],
  });

  readonly attempts = new Histogram({
    name: 'kermes_webhook_attempt_seconds',
    help: 'Time of a webhook attempt, by whether it succeeded, failed or was the last.',
    labelNames: ['product', 'outcome'],
    buckets: SECONDS,
    registers: [this.registry],
  });

  readonly jobs = new Counter({
    name: 'kermes_job_runs_total',
    help: 'Runs of background jobs.',
    labelNames: ['job', 'outcome'],
    registers: [this.registry],
  });
}
