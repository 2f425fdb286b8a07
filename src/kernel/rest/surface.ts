import type { Wording } from '../../wording/languages.ts';
import type { Paging } from './paging.ts';

/** A REST API with its own path, keys and wire format. Several products may share one. */
export interface Surface {
  name: string;
  basePath: string;
  docsPath: `/${string}`;
  /** Raise `version` with every change to the OpenAPI document. */
  info: { title: string; version: string; description: string };
  /** A key is the marker, `prefixLength` visible characters, an underscore and the secret. */
  keyFormat: { marker: string; prefixLength: number };
  /** For a plan that sets no limit. */
  defaultRequestsPerMinute: number;
  rateLimitHeaders: { limit: string; remaining: string; reset: string };
  /** A new key's own limit, unless its owner gives another. */
  newKeyRequestsPerMinute?: number;
  /** Makes it a product's own API, which stays closed to a tenant until the operator opens it. */
  optInFor?: string;
  paging: Paging;
  /** Spells a GraphQL field or variable as this API does. */
  spell(name: string): string;
}

export interface ApiScope {
  surface: Surface;
  name: string;
  description: Wording;
  /** A key can have this scope only together with that one. */
  requires?: ApiScope;
}

/** A scope of the platform, which any surface may offer. */
export type SharedScope = Omit<ApiScope, 'surface'>;
