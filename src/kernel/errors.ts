/** Every error code that Kermes returns. Codes are a public contract: add, never rename. */
export const errorCatalog = {
  bad_request: [400, 'The request is malformed.'],
  idempotency_key_required: [400, 'This request needs an Idempotency-Key header.'],
  invalid_json: [400, 'The request body is not valid JSON.'],
  query_too_complex: [400, 'The GraphQL document is too complex.'],
  invalid_api_key: [401, 'The API key is missing or invalid.'],
  invalid_credentials: [401, 'The e-mail address or the password is wrong.'],
  invalid_signature: [401, 'The signature is missing or wrong.'],
  unauthenticated: [401, 'Sign in or send an API key.'],
  plan_feature_required: [402, 'The plan does not include this feature.'],
  plan_limit_reached: [402, 'A limit of the plan has been reached.'],
  quota_exceeded: [402, "The plan's quota for today is spent."],
  api_disabled: [403, 'The operator has not turned this API on for the organization.'],
  api_not_in_plan: [403, 'The plan does not include API access.'],
  forbidden: [403, 'You may not do this.'],
  insufficient_scope: [403, 'The API key lacks the scope that this operation needs.'],
  product_not_enabled: [403, 'The organization does not have this product.'],
  tenant_inactive: [403, 'The organization is suspended.'],
  not_found: [404, 'Not found.'],
  method_not_allowed: [405, 'This path does not support the method.'],
  request_timeout: [408, 'The request took too long to arrive.'],
  billing_restricted: [409, 'Billing is restricted, so the organization cannot take new orders.'],
  conflict: [409, 'The request conflicts with what is stored.'],
  invalid_state: [409, 'The current state does not allow this.'],
  numbers_unavailable: [409, 'The numbers are not available.'],
  raffle_not_open: [409, 'The raffle is not open.'],
  too_many_unpaid: [409, 'The visitor holds too many unpaid numbers.'],
  cursor_expired: [410, 'Events after this cursor are past retention. Start again without one.'],
  payload_too_large: [413, 'The request body is too large.'],
  unsupported_media_type: [415, 'Send the body as application/json.'],
  idempotency_key_reused: [422, 'This idempotency key was used for a different request.'],
  invalid_cursor: [422, 'The cursor is invalid, or belongs to another list or filter.'],
  invalid_token: [422, 'The link is invalid, used or expired.'],
  validation_failed: [422, 'Some fields are invalid.'],
  webhook_url_invalid: [422, 'The URL is not allowed as a webhook destination.'],
  rate_limited: [429, 'Too many requests.'],
  headers_too_large: [431, 'The request headers are too large.'],
  internal_error: [500, 'Something went wrong on our side.'],
  gateway_failed: [
    502,
    'The payment gateway did not open a checkout. Try again, or pay another way.',
  ],
  platform_maintenance: [503, 'The platform is under maintenance and takes no changes.'],
  service_unavailable: [503, 'The service is unavailable. Try again shortly.'],
} as const satisfies Record<string, readonly [status: number, message: string]>;

export type ErrorCode = keyof typeof errorCatalog;

interface ErrorDescription {
  message?: string;
  details?: Record<string, unknown>;
  cause?: unknown;
}

/** A failure whose code, message and details are safe to show to the caller. */
export class KermesError extends Error {
  readonly code: ErrorCode;
  readonly status: number;
  readonly details: Record<string, unknown> | undefined;

  constructor(code: ErrorCode, { message, details, cause }: ErrorDescription = {}) {
    const [status, defaultMessage] = errorCatalog[code];
    super(message ?? defaultMessage, { cause });
    this.code = code;
    this.status = status;
    this.details = details;
  }
}

/** Maps each invalid field to what is wrong with it. */
export type FieldProblems = Record<string, string>;

export class ValidationError extends KermesError {
  readonly fields: FieldProblems;

  constructor(fields: FieldProblems) {
    const problems = Object.entries(fields).map(([field, problem]) => `${field}: ${problem}`);
    super('validation_failed', { message: problems.join('; '), details: { fields } });
    this.fields = fields;
  }
}

/** The result, or the refusal that was thrown instead. For work on many items, where one may fail. */
export function orRefusal<Result>(decide: () => Result): Result | KermesError {
  try {
    return decide();
  } catch (error) {
    if (error instanceof KermesError) return error;
    throw error;
  }
}

export function notFound(what: string): KermesError {
  return new KermesError('not_found', { message: `${what} not found.` });
}

/** A mistake in the settings or the machine, which the operator has to fix. */
export class SetupError extends Error {}
