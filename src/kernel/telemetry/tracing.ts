import type { Attributes, Span, Tracer } from '@opentelemetry/api';
import {
  defaultTextMapGetter,
  defaultTextMapSetter,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api';
import { W3CTraceContextPropagator } from '@opentelemetry/core';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { resourceFromAttributes } from '@opentelemetry/resources';
import {
  BatchSpanProcessor,
  ParentBasedSampler,
  TraceIdRatioBasedSampler,
  TracerProvider,
} from '@opentelemetry/sdk-trace';

export interface OpenSpan {
  /** The W3C `traceparent` that makes other spans its children. */
  traceParent: string | null;
  end(attributes: Attributes, hasFailed: boolean): void;
}

/**
 * A parent is always handed over, and never ambient: requests share batches, and a delivery
 * happens later and in another process.
 */
export class Tracing {
  readonly #propagator = new W3CTraceContextPropagator();
  readonly #provider: TracerProvider;
  readonly #tracer: Tracer;

  /** The exporter reads its address and headers from the standard `OTEL_` variables. */
  constructor(sampledShare: number) {
    const root = new TraceIdRatioBasedSampler(sampledShare);
    this.#provider = new TracerProvider({
      resource: resourceFromAttributes({ 'service.name': 'kermes' }),
      // Any caller can send a parent, so its wish to be sampled does not count.
      sampler: new ParentBasedSampler({ root, remoteParentSampled: root }),
      spanProcessors: [new BatchSpanProcessor({ exporter: new OTLPTraceExporter() })],
    });
    this.#tracer = this.#provider.getTracer('kermes');
  }

  start(name: string, kind: 'SERVER' | 'CLIENT', traceparent: unknown): OpenSpan {
    const parent = this.#propagator.extract(ROOT_CONTEXT, { traceparent }, defaultTextMapGetter);
    const span = this.#tracer.startSpan(name, { kind: SpanKind[kind] }, parent);
    return {
      traceParent: this.#traceParentOf(span),
      end(attributes, hasFailed) {
        if (hasFailed) span.setStatus({ code: SpanStatusCode.ERROR });
        span.setAttributes(attributes).end();
      },
    };
  }

  /** Sends what is left. A collector that is away must not fail the shutdown. */
  close(): Promise<void> {
    return this.#provider.shutdown().catch(() => {});
  }

  #traceParentOf(span: Span): string | null {
    const carrier: { traceparent?: string } = {};
    this.#propagator.inject(trace.setSpan(ROOT_CONTEXT, span), carrier, defaultTextMapSetter);
    return carrier.traceparent ?? null;
  }
}
