import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import type { PlacedProblem } from '../../wording/reader.ts';
import type { MutationName } from '../generated/mutations.ts';
import { language } from './language.ts';

export type Operation<Result, Variables> = DocumentTypeDecoration<Result, Variables> & {
  toString(): string;
};

/** The result of any operation but a mutation, which only a `Send` takes. */
export type Reading = object & Partial<Record<MutationName, never>>;

interface Details {
  fields?: Record<string, string>;
  numbers?: number[];
  [name: string]: unknown;
}

export class ApiError extends Error {
  readonly code: string;
  readonly details: Details;
  readonly problems: PlacedProblem[];

  constructor(
    code: string,
    message: string,
    details: Details = {},
    problems: PlacedProblem[] = [],
  ) {
    super(message);
    this.code = code;
    this.details = details;
    this.problems = problems;
  }
}

export function hasCode(error: unknown, code: string): error is ApiError {
  return error instanceof ApiError && error.code === code;
}

export function noAnswer(): ApiError {
  return new ApiError('offline', 'No answer.');
}

export const PATIENCE_MS = 20_000;

/** Gives up on a request that is not answered in time. */
export async function fetchText(
  path: string,
  init: { method: string; headers: Record<string, string>; body: BodyInit },
  patienceMs = PATIENCE_MS,
): Promise<{ ok: boolean; text: string }> {
  // Old phones have no `AbortSignal.timeout`.
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), patienceMs);
  try {
    const headers = { ...init.headers, 'Accept-Language': language.code };
    const response = await fetch(path, { ...init, headers, signal: controller.signal });
    return { ok: response.ok, text: await response.text() };
  } catch {
    throw noAnswer();
  } finally {
    clearTimeout(timer);
  }
}

/** What is not JSON comes from something on the way, such as a proxy. */
export function parseReply(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw noAnswer();
  }
}

let shownTenantId: string | null = null;

/** From now on, every operation of this page is for that organization. */
export function actFor(tenantId: string | null): void {
  shownTenantId = tenantId;
}

interface Envelope {
  idempotencyKey?: string;
  tenantId?: string | null;
}

interface Reply<Result> {
  data?: Result | null;
  errors?: {
    message: string;
    extensions: { code: string; details?: Details; problems: PlacedProblem[] };
  }[];
}

/** The reply as it came, errors included. */
export async function postOperation<Result>(
  body: object,
  { idempotencyKey, tenantId = shownTenantId }: Envelope = {},
): Promise<Reply<Result>> {
  const headers = {
    'Content-Type': 'application/json',
    ...(tenantId && { 'Kermes-Tenant': tenantId }),
    ...(idempotencyKey && { 'Idempotency-Key': idempotencyKey }),
  };
  const { text } = await fetchText('/graphql', {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  return parseReply(text) as Reply<Result>;
}

export async function execute<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  envelope?: Envelope,
): Promise<Result> {
  const body = { query: operation.toString(), variables };
  const { data, errors } = await postOperation<Result>(body, envelope);
  const [error] = errors ?? [];
  if (error) {
    const { code, details, problems } = error.extensions;
    throw new ApiError(code, error.message, details, problems);
  }
  if (!data) throw noAnswer();
  return data;
}

export function request<Result extends Reading, Variables>(
  query: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
): Promise<Result> {
  return execute(query, variables);
}
