import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { Services } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import { toPublicError } from '../../kernel/failures.ts';
import { readerFor } from '../../kernel/reader-for.ts';
import { errors } from '../../wording/errors.ts';
import type { Refusal } from '../../wording/problem.ts';
import { Reader } from '../../wording/reader.ts';
import { describeFailure } from '../describe-failure.ts';
import { FAILURE_PAGE_POLICY, failurePage } from './failure-page.ts';
import { languageOf, prefersHtml } from './negotiate.ts';
import { newRequestId } from './request-id.ts';

/** Fastify's and Node's own refusals. */
const HTTP_ERRORS: Record<string, Refusal> = {
  FST_ERR_CTP_BODY_TOO_LARGE: errors.payload_too_large,
  FST_ERR_CTP_EMPTY_JSON_BODY: errors.invalid_json,
  FST_ERR_CTP_INVALID_CONTENT_LENGTH: errors.invalid_json,
  FST_ERR_CTP_INVALID_JSON_BODY: errors.invalid_json,
  FST_ERR_CTP_INVALID_MEDIA_TYPE: errors.unsupported_media_type,
  FST_ERR_MAX_PARAM_LENGTH: errors.not_found,
  ERR_HTTP_REQUEST_TIMEOUT: errors.request_timeout,
  HPE_HEADER_OVERFLOW: errors.headers_too_large,
};

/** Sets the status and headers of a failed request, and returns what to tell the caller. */
export function prepareFailure(
  { log }: Services,
  error: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
): KermesError {
  const cause = toPublicError(fromFramework(error), log, request.id);
  reply.code(cause.status).header('X-Request-Id', request.id).header('Cache-Control', 'no-store');
  if (cause.code === 'invalid_api_key') reply.header('WWW-Authenticate', 'Bearer');
  if (cause.code === 'service_unavailable' || cause.code === 'rate_limited')
    reply.header('Retry-After', retryAfter(cause));
  return cause;
}

export function retryAfter({ details }: KermesError): string {
  return String(Number(details?.retryAfterSeconds ?? 1));
}

function fromFramework(error: unknown): unknown {
  if (error instanceof KermesError) return error;
  const { code = '', statusCode = 500 } = error as Partial<FastifyError>;
  const known = HTTP_ERRORS[code] ?? (statusCode < 500 ? errors.bad_request : undefined);
  return known ? new KermesError(known) : error;
}

function envelope(error: KermesError, reader: Reader, requestId: string): object {
  return { error: { ...describeFailure(error, reader), requestId } };
}

/** Some HTTP libraries ask for HTML by default, so a REST API believes only a browser's own header. */
export function opensInBrowser({ catalog }: Services, request: FastifyRequest): boolean {
  const isRest = catalog.surfaces.some(({ basePath }) => request.url.startsWith(basePath));
  return prefersHtml(request) && (!isRest || request.headers['sec-fetch-dest'] === 'document');
}

export function sendFailure(
  services: Services,
  error: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const cause = prepareFailure(services, error, request, reply);
  const language = languageOf(request);
  if (!opensInBrowser(services, request)) {
    reply.send(envelope(cause, readerFor(services.catalog, language), request.id));
    return;
  }
  const reader = new Reader(services.catalog.dictionary, { language, isIntegrator: false });
  reply.type('text/html; charset=utf-8').header('Content-Security-Policy', FAILURE_PAGE_POLICY);
  reply.send(failurePage(cause, reader, request.id));
}

/** For bytes that never became a request, such as oversized headers. */
export function answerUnparsedRequest(
  { catalog }: Services,
  error: { code: string },
  socket: Socket,
): void {
  if (!socket.writable) {
    socket.destroy();
    return;
  }
  const cause = new KermesError(HTTP_ERRORS[error.code] ?? errors.bad_request);
  const requestId = newRequestId();
  const body = JSON.stringify(envelope(cause, readerFor(catalog, 'en'), requestId));
  const head = [
    `HTTP/1.1 ${cause.status} ${STATUS_CODES[cause.status]}`,
    'Connection: close',
    'Content-Type: application/json; charset=utf-8',
    `Content-Length: ${Buffer.byteLength(body)}`,
    `X-Request-Id: ${requestId}`,
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
}
