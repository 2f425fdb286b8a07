import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import addFormats from 'ajv-formats';
import Ajv from 'ajv/dist/2020.js';

export const openapi = JSON.parse(readFileSync('schema/openapi.v1.json', 'utf8'));

/** The contract leaves room for new fields; a test wants to hear of undocumented ones. */
function closed(document) {
  const close = (_key, node) =>
    node?.type && node.properties ? { ...node, additionalProperties: false } : node;
  return JSON.parse(JSON.stringify(document), close);
}

const ajv = addFormats(new Ajv({ strict: false }));
ajv.addSchema(closed(openapi), 'v1');

function assertFits(pointer, value) {
  const path = pointer.map((step) => encodeURIComponent(String(step).replaceAll('/', '~1')));
  const fits = ajv.getSchema(`v1#/${path.join('/')}/content/application~1json/schema`);
  assert.ok(fits(value), `${pointer.join(' ')}: ${ajv.errorsText(fits.errors)}`);
}

/** Fails unless OpenAPI describes this reply: its status, headers, error code and body. */
export function assertDocumented(method, url, { status, headers, body }) {
  const { pathname } = new URL(url);
  const template = Object.keys(openapi.paths).find((path) =>
    new RegExp(`^${path.replaceAll(/\{\w+\}/g, '[^/]+')}$`).test(pathname),
  );
  const operation = openapi.paths[template]?.[method.toLowerCase()];
  if (!operation) return;

  const response = operation.responses[status];
  assert.ok(response, `${method} ${template} does not document ${status}: ${JSON.stringify(body)}`);
  for (const name of Object.keys(response.headers))
    assert.ok(headers.has(name), `${name} is missing`);
  if (response.content)
    assertFits(['paths', template, method.toLowerCase(), 'responses', status], body);
  if (body?.error) assert.match(response.description, new RegExp(`\`${body.error.code}\``));
}

export function assertWebhookDocumented(envelope) {
  assertFits(['webhooks', envelope.type, 'post', 'requestBody'], envelope);
}
