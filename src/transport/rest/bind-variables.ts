import type { FastifyRequest } from 'fastify';
import { KermesError, ValidationError } from '../../kernel/errors.ts';
import { fieldProblems } from '../../wording/field-problems.ts';
import type { Problem } from '../../wording/problem.ts';
import { requestProblems } from '../../wording/request-problems.ts';
import { mustBe } from '../graphql/input-problems.ts';
import type { Variables } from '../graphql/operation.ts';
import type { Parameter } from './parameters.ts';
import { fromText, INVALID, toVariable } from './read-value.ts';

const MAX_REPORTED_UNKNOWN = 10;

type Fields = Record<string, unknown>;

/** Reads a request into its operation's variables, or throws with every field that is wrong. */
export function bindVariables(parameters: Parameter[], request: FastifyRequest): Variables {
  const sources = {
    path: request.params as Fields,
    query: request.query as Fields,
    header: request.headers as Fields,
    body: bodyOf(request),
  };
  const variables: Variables = {};
  const problems = [
    ...unknownFields(parameters, 'query', sources.query),
    ...unknownFields(parameters, 'body', sources.body),
  ];

  for (const parameter of parameters) {
    const value = read(parameter, sources[parameter.in]);
    if (value === undefined) {
      if (parameter.whenMissing) throw new KermesError(parameter.whenMissing);
      if (parameter.required) problems.push([parameter.name, fieldProblems.required()]);
      if (parameter.defaultValue !== undefined)
        variables[parameter.variable] = parameter.defaultValue;
      continue;
    }
    const variable = toVariable(value, parameter.type);
    if (variable === INVALID)
      problems.push([
        parameter.name,
        mustBe(parameter.type, ({ value: spelling }) => String(spelling)),
      ]);
    variables[parameter.variable] = variable;
  }
  if (problems.length > 0)
    throw new ValidationError(Object.fromEntries(problems), schemaFieldsOf(parameters));
  return variables;
}

/** Renames the fields of a use case's complaint to what the REST caller sent. */
export function inRequestTerms(error: KermesError, parameters: Parameter[]): KermesError {
  if (!(error instanceof ValidationError)) return error;
  const renamed = Object.entries(error.fields).map(([field, problem]) => {
    return [parameters.find(({ feeds }) => feeds === field)?.name ?? field, problem] as const;
  });
  return new ValidationError(Object.fromEntries(renamed), schemaFieldsOf(parameters));
}

function schemaFieldsOf(parameters: Parameter[]): Map<string, string> {
  return new Map(parameters.map(({ name, feeds }) => [name, feeds]));
}

function bodyOf({ body = {} }: FastifyRequest): Fields {
  if (typeof body === 'object' && body !== null && !Array.isArray(body)) return body as Fields;
  throw new ValidationError({ body: requestProblems.notJsonObject() });
}

function read({ name, type, in: place }: Parameter, source: Fields): unknown {
  if (place === 'body') return source[name];
  const text = source[place === 'header' ? name.toLowerCase() : name];
  if (text === undefined || (text === '' && place !== 'path')) return undefined;
  return fromText(text, type);
}

/** A misspelt filter must not quietly return everything. Cache busters start with `_`. */
function unknownFields(
  parameters: Parameter[],
  place: 'query' | 'body',
  source: Fields,
): [string, Problem][] {
  const isKnown = (name: string): boolean =>
    (place === 'query' && name.startsWith('_')) ||
    parameters.some((parameter) => parameter.in === place && parameter.name === name);
  const unknown = Object.keys(source).filter((name) => !isKnown(name));
  return unknown
    .slice(0, MAX_REPORTED_UNKNOWN)
    .map((name) => [name.slice(0, 64), requestProblems.unknownField()]);
}
