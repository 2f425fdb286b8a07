import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { Services } from '../../kernel/context.ts';
import type { ErrorCode } from '../../kernel/errors.ts';
import { KermesError } from '../../kernel/errors.ts';
import { toPublicError } from '../../kernel/failures.ts';
import { newRequestId } from './request-id.ts';

/** Fastify's and Node's own refusals. */
const HTTP_ERRORS: Record<string, ErrorCode> = {
  FST_ERR_CTP_BODY_TOO_LARGE: 'payload_too_large',
  FST_ERR_CTP_EMPTY_JSON_BODY: 'invalid_json',
  FST_ERR_CTP_INVALID_CONTENT_LENGTH: 'invalid_json',
  FST_ERR_CTP_INVALID_JSON_BODY: 'invalid_json',
  FST_ERR_CTP_INVALID_MEDIA_TYPE: 'unsupported_media_type',
  FST_ERR_MAX_PARAM_LENGTH: 'not_found',
  ERR_HTTP_REQUEST_TIMEOUT: 'request_timeout',
  HPE_HEADER_OVERFLOW: 'headers_too_large',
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
  if (cause.code === 'service_unavailable') reply.header('Retry-After', 1);
  if (cause.code === 'rate_limited') reply.header('Retry-After', cause.details?.retryAfterSeconds);
  return cause;
}

function fromFramework(error: unknown): unknown {
  if (error instanceof KermesError) return error;
  const { code = '', statusCode = 500 } = error as Partial<FastifyError>;
  const known = HTTP_ERRORS[code] ?? (statusCode < 500 ? 'bad_request' : undefined);
  return known ? new KermesError(known) : error;
}

function envelope({ code, message, details }: KermesError, requestId: string): object {
  return { error: { code, message, details, requestId } };
}

export function sendFailure(...args: Parameters<typeof prepareFailure>): void {
  const [, , request, reply] = args;
  reply.send(envelope(prepareFailure(...args), request.id));
}

/** For bytes that never became a request, such as oversized headers. */
export function answerUnparsedRequest(error: { code: string }, socket: Socket): void {
  if (!socket.writable) {
    socket.destroy();
    return;
  }
  const cause = new KermesError(HTTP_ERRORS[error.code] ?? 'bad_request');
  const requestId = newRequestId();
  const body = JSON.stringify(envelope(cause, requestId));
  const head = [
    `HTTP/1.1 ${cause.status} ${STATUS_CODES[cause.status]}`,
    'Connection: close',
    'Content-Type: application/json; charset=utf-8',
    `Content-Length: ${Buffer.byteLength(body)}`,
    `X-Request-Id: ${requestId}`,
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
}
