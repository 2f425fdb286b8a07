import { isDeepStrictEqual } from 'node:util';

interface Schema {
  $ref?: string;
  type?: string | string[];
  enum?: unknown[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

interface Message {
  content?: Record<string, { schema: Schema }>;
  headers?: object;
}

interface Operation {
  security?: unknown;
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: Message;
  responses: Record<string, Message>;
}

export interface OpenApi {
  info: { version: string };
  paths: Record<string, Record<string, Operation>>;
  webhooks?: Record<string, { post: Operation }>;
  components: { schemas: Record<string, Schema> };
}

/** A document as sentences: what a client may rely on, and what it has to do or cope with. */
class Terms {
  readonly offers = new Set<string>();
  /** Each with the offer that it comes with. */
  readonly demands = new Map<string, string>();
  readonly #schemas: Record<string, Schema>;

  constructor({ paths, webhooks = {}, components }: OpenApi) {
    this.#schemas = components.schemas;
    for (const [path, operations] of Object.entries(paths)) {
      for (const [method, operation] of Object.entries(operations))
        this.#readOperation(`${method} ${path}`, operation);
    }
    for (const [type, { post }] of Object.entries(webhooks))
      this.#readMessage(`webhook ${type}`, post.requestBody, 'gives');
  }

  #readOperation(
    name: string,
    { security, parameters = [], requestBody, responses }: Operation,
  ): void {
    this.offers.add(name).add(`${name} admits ${JSON.stringify(security)}`);
    for (const parameter of parameters) {
      const place = `${name} ${parameter.in} ${parameter.name}`;
      this.#readSchema(place, parameter.schema, 'takes');
      if (parameter.required) this.demands.set(`${place} is required`, name);
    }
    this.#readMessage(`${name} body`, requestBody, 'takes');
    for (const [status, response] of Object.entries(responses))
      this.#readMessage(`${name} ${status}`, response, 'gives');
  }

  #readMessage(
    place: string,
    { content = {}, headers = {} }: Message = {},
    role: 'takes' | 'gives',
  ): void {
    this.offers.add(place);
    for (const header of Object.keys(headers)) this.offers.add(`${place} has the header ${header}`);
    for (const { schema } of Object.values(content)) this.#readSchema(place, schema, role);
  }

  #readSchema(place: string, schema: Schema, role: 'takes' | 'gives'): void {
    const { $ref, type = [], anyOf = [], items, properties = {}, required = [] } = schema;
    this.offers.add(place);
    const named = this.#schemas[$ref?.split('/').at(-1) ?? ''];
    for (const variant of named ? [named] : anyOf) this.#readSchema(place, variant, role);
    if (items) this.#readSchema(`${place}[]`, items, role);
    for (const [name, property] of Object.entries(properties))
      this.#readSchema(`${place}.${name}`, property, role);

    if (role === 'takes') {
      for (const value of [type, schema.enum ?? []].flat())
        this.offers.add(`${place} takes ${JSON.stringify(value)}`);
      for (const name of required) this.demands.set(`${place}.${name} is required`, place);
    } else {
      for (const each of [type].flat()) this.demands.set(`${place} can be ${each}`, place);
      for (const name of required) this.offers.add(`${place}.${name} is always there`);
    }
  }
}

/** Reads OpenAPI 3.1, with its lists of types and its webhooks, as far as Kermes writes it. */
export function openApiBreaks(before: OpenApi, after: OpenApi): string[] {
  const [old, current] = [new Terms(before), new Terms(after)];
  const lost = [...old.offers].filter((offer) => !current.offers.has(offer));
  const imposed = [...current.demands].filter(
    ([demand, offer]) => !old.demands.has(demand) && old.offers.has(offer),
  );
  const hidesChange =
    before.info.version === after.info.version && !isDeepStrictEqual(before, after);
  return [
    ...lost.map((offer) => `no longer: ${offer}`),
    ...imposed.map(([demand]) => `now: ${demand}`),
    ...(hidesChange ? ['It has changed, and its info.version has not.'] : []),
  ];
}
