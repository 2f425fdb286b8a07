import type { DocumentNode, GraphQLSchema, SourceLocation } from 'graphql';
import { GraphQLError, isValueNode, Kind, validate, visit } from 'graphql';
import { KermesError, ValidationError } from '../../kernel/errors.ts';
import { requestProblems } from '../../wording/request-problems.ts';
import { parseWithinLimits } from './document-limits.ts';
import { problemsOfLiteral } from './input-problems.ts';

/** Each costs a search for what may have been meant. */
const MAX_FAULTS = 10;

export interface ValidDocument {
  document: DocumentNode;
  selections: number;
  introspects: boolean;
}

interface Fault {
  cause: KermesError;
  locations?: readonly SourceLocation[];
}

export type Reading = ValidDocument | { faults: Fault[] };

/** Parses once, and validates. A document that is past a limit throws. */
export function readDocument(schema: GraphQLSchema, text: string): Reading {
  const parsed = parseWithinLimits(text);
  if (parsed instanceof GraphQLError) {
    const { locations } = parsed;
    const place = locations?.[0] ?? { line: 1, column: 1 };
    return { faults: [{ cause: new KermesError(requestProblems.badSyntax(place)), locations }] };
  }

  const { document, selections } = parsed;
  const faults = validate(schema, document, undefined, { maxErrors: MAX_FAULTS })
    .slice(0, MAX_FAULTS)
    .map((error) => ({ cause: causeOf(schema, document, error), locations: error.locations }));
  return faults.length > 0
    ? { faults }
    : { document, selections, introspects: introspects(document) };
}

/** The library's own sentence is kept only where it quotes no value. */
function causeOf(schema: GraphQLSchema, document: DocumentNode, error: GraphQLError): KermesError {
  const node = error.nodes?.[0];
  return node && isValueNode(node) && node.kind !== Kind.VARIABLE
    ? new ValidationError(problemsOfLiteral(schema, document, node))
    : new KermesError(requestProblems.invalidDocument({ reason: error.message }));
}

export function introspects(document: DocumentNode): boolean {
  let isFound = false;
  visit(document, {
    Field({ name }) {
      isFound ||= name.value === '__schema' || name.value === '__type';
    },
  });
  return isFound;
}
