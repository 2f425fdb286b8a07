import { camelCase } from 'change-case';
import { z } from 'zod';
import type { Catalog } from '../../kernel/catalog.ts';
import type { Product } from '../../kernel/module.ts';
import { takesOptionalKey } from '../../kernel/rest/route.ts';
import type { Surface } from '../../kernel/rest/surface.ts';
import { inLanguage } from '../../wording/languages.ts';
import type { CompiledRoute } from '../rest/compile-route.ts';
import type { Parameter } from '../rest/parameters.ts';
import type { Components } from './json-schema.ts';
import { inputSchema, objectOf } from './json-schema.ts';
import { envelopeSchemas, headerComponents, jsonContent, responsesOf } from './responses.ts';

/** OpenAPI 3.1, from the routes' operations and the products' event definitions. */
export function openApiDocument(
  catalog: Catalog,
  surface: Surface,
  routes: CompiledRoute[],
): object {
  const schemas: Components = envelopeSchemas(surface);
  const paths: Record<string, object> = {};
  for (const compiled of routes) {
    const path = surface.basePath + compiled.route.path.replaceAll(/:(\w+)/g, '{$1}');
    paths[path] = {
      ...paths[path],
      [compiled.route.method.toLowerCase()]: describeRoute(compiled, schemas),
    };
  }
  const products = catalog.products.filter((product) => product.surface === surface);
  const scopes = catalog
    .scopesOf(surface)
    .map(({ name, description }) => `- \`${name}\`: ${inLanguage(description, 'en')}`);
  return {
    openapi: '3.1.0',
    info: { ...surface.info, license: { name: 'MIT', identifier: 'MIT' } },
    servers: [{ url: '/' }],
    paths,
    webhooks: Object.fromEntries(products.flatMap(describeWebhooks)),
    components: {
      schemas,
      headers: headerComponents(surface),
      securitySchemes: {
        apiKey: {
          type: 'http',
          scheme: 'bearer',
          description: `An API key. Scopes:\n\n${scopes.join('\n')}`,
        },
      },
    },
  };
}

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  required: false,
  description: 'The same request with the same key acts once, and gets the first result.',
  schema: { type: 'string', minLength: 1, maxLength: 255 },
};

function describeRoute(compiled: CompiledRoute, schemas: Components): object {
  const { route, rule, parameters } = compiled;
  const inBody = parameters.filter((parameter) => parameter.in === 'body');
  return {
    operationId: camelCase(compiled.operationName),
    tags: [route.tag],
    summary: route.summary,
    description: [route.description, rule.key ? `Needs \`${rule.key}\`.` : 'Any key may call it.']
      .join(' ')
      .trim(),
    security: [{ apiKey: rule.key ? [rule.key] : [] }],
    parameters: [
      ...parameters.filter((parameter) => parameter.in !== 'body').map(describeParameter),
      ...(takesOptionalKey(route) ? [IDEMPOTENCY_KEY] : []),
    ],
    requestBody: inBody.length > 0 ? describeBody(inBody, route.example) : undefined,
    responses: responsesOf(compiled, schemas),
  };
}

function describeParameter({
  name,
  in: place,
  required,
  type,
  defaultValue,
  description,
  rule,
}: Parameter): object {
  return {
    name,
    in: place,
    required,
    description: rule?.key ? `${description} Needs \`${rule.key}\`.` : description,
    schema: { ...inputSchema(type), default: defaultValue },
  };
}

function describeBody(fields: Parameter[], example: object | undefined): object {
  const properties = fields.map(
    ({ name, type, description }) => [name, { ...inputSchema(type), description }] as const,
  );
  const required = fields.filter((field) => field.required).map(({ name }) => name);
  const schema = {
    ...objectOf(Object.fromEntries(properties), required),
    additionalProperties: false,
    examples: example && [example],
  };
  return { required: required.length > 0, content: jsonContent(schema) };
}

function describeWebhooks({ events, dialect }: Product): [string, object][] {
  return events.map(({ name, description, example, enrichment, ...type }) => {
    const data = enrichment
      ? (type.data as z.ZodObject).extend(enrichment.data.partial().shape)
      : type.data;
    // As input, the schema leaves room for the fields that later versions add.
    const envelope = dialect.envelopeSchema(name, data.meta({ examples: [example] }));
    const schema = {
      ...z.toJSONSchema(envelope, { io: 'input', override: dropPatternsOfFormats }),
      $schema: undefined,
    };
    const post = {
      operationId: camelCase(`on ${name}`),
      tags: ['Webhooks'],
      summary: name,
      description: `${inLanguage(description, 'en')} Signed in \`${dialect.signatureHeader}\` and \`webhook-signature\`.`,
      security: [],
      requestBody: { required: true, content: jsonContent(schema) },
      responses: {
        '2XX': {
          description: 'Received. Any other answer, or none within 10 seconds, is retried.',
        },
      },
    };
    return [name, { post }];
  });
}

function dropPatternsOfFormats({
  jsonSchema,
}: {
  jsonSchema: { format?: string; pattern?: string };
}): void {
  if (jsonSchema.format) delete jsonSchema.pattern;
}
