import type { Config } from '../config.ts';
import type { Metrics } from './metrics.ts';
import type { Tracing } from './tracing.ts';

/** Each is null unless the operator asked for it, and its libraries are then not even loaded. */
export interface Telemetry {
  metrics: Metrics | null;
  tracing: Tracing | null;
}

export async function openTelemetry({ metricsAt, tracedShare }: Config): Promise<Telemetry> {
  const metrics = metricsAt && (await import('./metrics.ts'));
  const tracing = tracedShare > 0 && (await import('./tracing.ts'));
  return {
    metrics: metrics ? new metrics.Metrics() : null,
    tracing: tracing ? new tracing.Tracing(tracedShare) : null,
  };
}
