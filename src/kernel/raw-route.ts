import type { IncomingHttpHeaders } from 'node:http';
import type { Context } from './context.ts';

export interface RawRequest {
  params: Record<string, string | undefined>;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export interface RawReply {
  status?: number;
  headers?: Record<string, string>;
  body?: string | Buffer | AsyncIterable<string>;
}

/**
 * HTTP that cannot be GraphQL: files, redirects and other services' callbacks. No key or cookie is
 * read, so the route itself checks a signature or a token that the schema gave out.
 */
export interface RawRoute {
  method: 'GET' | 'POST' | 'PUT';
  path: string;
  maxBodyBytes?: number;
  /** Runs before the body is read. */
  admit?(ctx: Context, params: RawRequest['params']): void;
  handle(ctx: Context, request: RawRequest): Promise<RawReply>;
}
