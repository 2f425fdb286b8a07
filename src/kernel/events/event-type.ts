import type { z } from 'zod';
import type { Wording } from '../../wording/languages.ts';
import type { ApiScope } from '../rest/surface.ts';

/** A kind of fact that a product tells webhook receivers about. */
export interface EventType<Data = unknown> {
  product: string;
  name: string;
  description: Wording;
  /** Documents the payload. Payloads are their own types, so a new column cannot leak into one. */
  data: z.ZodType<Data>;
  example: Data;
  /** The scope that opens it in the feed. Without one, no key can read it. */
  readableWith?: ApiScope;
  /** Personal fields that join the payload only on its way to an endpoint that has consent. */
  enrichment?: { data: z.ZodObject; example: object };
}

export function defineEvent<Data>(type: EventType<Data>): EventType<Data> {
  return type;
}
