import { present } from '../../kernel/collections.ts';
import { takesOptionalKey } from '../../kernel/rest/route.ts';
import type { Surface } from '../../kernel/rest/surface.ts';
import { platformErrors } from '../../platform/problems/errors.ts';
import { errors } from '../../wording/errors.ts';
import type { GeneralRefusal } from '../../wording/problem.ts';
import type { CompiledRoute } from '../rest/compile-route.ts';
import type { Selected } from '../rest/selection.ts';
import type { Components, JsonSchema } from './json-schema.ts';
import { objectOf, outputSchema, reference } from './json-schema.ts';

const text = { type: 'string' };
const integer = { type: 'integer' };

export function envelopeSchemas({ paging }: Surface): Components {
  const error = { code: text, message: text, details: { type: 'object' }, requestId: text };
  return {
    Pagination: objectOf(paging.fields),
    Error: objectOf({ error: objectOf(error, ['code', 'message', 'requestId']) }),
  };
}

const ERRORS_OF_EVERY_ROUTE: GeneralRefusal[] = [
  errors.bad_request,
  platformErrors.invalid_api_key,
  errors.insufficient_scope,
  platformErrors.api_not_in_plan,
  errors.tenant_inactive,
  errors.validation_failed,
  errors.rate_limited,
  errors.internal_error,
  errors.service_unavailable,
];
const ERRORS_OF_WRITES: GeneralRefusal[] = [
  errors.invalid_json,
  errors.payload_too_large,
  errors.unsupported_media_type,
  errors.platform_maintenance,
];
const ERRORS_OF_REPEATS: GeneralRefusal[] = [errors.idempotency_key_reused, errors.conflict];

export function jsonContent(schema: JsonSchema): object {
  return { 'application/json': { schema } };
}

/** The headers that responses refer to. */
export function headerComponents({ rateLimitHeaders }: Surface): Record<string, object> {
  return {
    'X-Request-Id': { schema: text, description: 'Quote it when you ask for support.' },
    [rateLimitHeaders.limit]: {
      schema: integer,
      description: 'Requests allowed in any 60 seconds.',
    },
    [rateLimitHeaders.remaining]: { schema: integer, description: 'Requests left right now.' },
    [rateLimitHeaders.reset]: {
      schema: integer,
      description: 'Seconds until the oldest request stops counting.',
    },
    'Retry-After': { schema: integer, description: 'Seconds until a request will be let in.' },
    ETag: { schema: text, description: 'Send it back in `If-None-Match`.' },
    'Idempotent-Replayed': { schema: { const: 'true' } },
  };
}

function headers(...names: string[]): object {
  return Object.fromEntries(names.map((name) => [name, { $ref: `#/components/headers/${name}` }]));
}

export function responsesOf(
  compiled: CompiledRoute,
  components: Components,
): Record<string, object> {
  const { route, nodes } = compiled;
  const usual = ['X-Request-Id', ...Object.values(route.surface.rateLimitHeaders)];
  const data = outputSchema(nodes ?? selectedData(compiled), components);
  const content = jsonContent(
    objectOf(nodes ? { data, pagination: reference('Pagination') } : { data }),
  );

  const responses: Record<string, object> = {
    [route.status ?? 200]: { description: 'Done.', headers: headers(...usual), content },
  };
  if (route.method === 'GET') {
    responses[200] = {
      description: 'The current data.',
      headers: headers(...usual, 'ETag'),
      content,
    };
    responses[304] = {
      description: 'Unchanged since that ETag.',
      headers: headers(...usual, 'ETag'),
    };
  }
  if (route.createdUnless) {
    responses[201] = { description: 'Created.', headers: headers(...usual), content };
    responses[200] = {
      description: 'What an earlier request with this idempotency key created, as it is now.',
      headers: headers(...usual, 'Idempotent-Replayed'),
      content,
    };
  }
  for (const [status, codes] of Map.groupBy(errorsOf(compiled), ({ error }) => error.status)) {
    responses[status] = {
      description: codes.map(describeError).join('\n'),
      headers: status === 429 ? headers(...usual, 'Retry-After') : headers('X-Request-Id'),
      content: jsonContent(reference('Error')),
    };
  }
  return responses;
}

function describeError({
  code,
  definition: {
    api,
    text: [english],
  },
}: GeneralRefusal): string {
  return `- \`${code}\`: ${api ?? english}`;
}

function selectedData({ dataPath, besidePath }: CompiledRoute): Selected {
  const data = present(dataPath.at(-1));
  if (!besidePath) return data;
  const children = [...data.children, ...besidePath.slice(-1)];
  return { ...data, children, fragmentName: undefined };
}

function errorsOf({ route, parameters, nodes }: CompiledRoute): GeneralRefusal[] {
  const codes = [...ERRORS_OF_EVERY_ROUTE, ...(route.errors ?? [])];
  if (route.method !== 'GET') codes.push(...ERRORS_OF_WRITES);
  if (takesOptionalKey(route)) codes.push(...ERRORS_OF_REPEATS);
  if (route.path.includes(':')) codes.push(errors.not_found);
  if (route.surface.optInFor) codes.push(platformErrors.api_disabled);
  if (nodes && parameters.some(({ feeds }) => feeds === 'after')) codes.push(errors.invalid_cursor);
  return [...new Set([...codes, ...parameters.flatMap(({ whenMissing }) => whenMissing ?? [])])];
}
