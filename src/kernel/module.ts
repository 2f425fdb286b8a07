import type { Context } from './context.ts';
import type { EntityClass } from './database/database.ts';
import type { WebhookDialect } from './events/dialect.ts';
import type { EventType } from './events/event-type.ts';
import type { Job } from './jobs/job.ts';
import type { Route } from './rest/route.ts';
import type { ApiScope, Surface } from './rest/surface.ts';

export interface Product {
  name: string;
  dialect: WebhookDialect;
  events: EventType[];
  /** The surface whose OpenAPI document describes the events. */
  surface?: Surface;
  /** Fills a sample organization, and returns the ids that `kermes demo` prints. */
  seedDemo?(ctx: Context): Promise<Record<string, string>>;
}

/** All that one part of the platform, or one product, adds to Kermes. */
export interface Module {
  entities?: EntityClass[];
  resolvers?: EntityClass[];
  jobs?: Job[];
  scopes?: ApiScope[];
  routes?: Route[];
  product?: Product;
}

export function defineModule(module: Module): Module {
  return module;
}
