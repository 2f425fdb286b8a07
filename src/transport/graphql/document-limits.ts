import type { DocumentNode, FragmentDefinitionNode, SelectionSetNode } from 'graphql';
import { GraphQLError, Kind, parse } from 'graphql';
import { KermesError } from '../../kernel/errors.ts';
import { requestProblems } from '../../wording/request-problems.ts';

/** Fragments count as often as they are spread. The usual introspection query fits. */
export const DOCUMENT_LIMITS = { tokens: 2000, depth: 16, aliases: 30, selections: 500 } as const;
type Limit = keyof typeof DOCUMENT_LIMITS;

/**
 * Refuses an oversized document before validation, whose cost grows faster than the document.
 * A syntax error is returned.
 */
export function parseWithinLimits(
  text: string,
): { document: DocumentNode; selections: number } | GraphQLError {
  try {
    const document = parse(text, { maxTokens: DOCUMENT_LIMITS.tokens });
    return { document, selections: measure(document) };
  } catch (error) {
    if (!(error instanceof GraphQLError)) throw error;
    if (error.message.endsWith('Parsing aborted.'))
      throw tooComplex('tokens', DOCUMENT_LIMITS.tokens);
    return error;
  }
}

export function tooComplex(limit: string, maximum: number): KermesError {
  return new KermesError(requestProblems.overDocumentLimit({ limit, maximum }), { limit, maximum });
}

function requireWithin(limit: Limit, count: number): void {
  if (count > DOCUMENT_LIMITS[limit]) throw tooComplex(limit, DOCUMENT_LIMITS[limit]);
}

/** Returns the number of selections. */
function measure(document: DocumentNode): number {
  const fragments = new Map<string, FragmentDefinitionNode>();
  for (const definition of document.definitions) {
    if (definition.kind === Kind.FRAGMENT_DEFINITION)
      fragments.set(definition.name.value, definition);
  }

  const visited = new Set<SelectionSetNode>();
  let selections = 0;
  let aliases = 0;
  // A cycle of fragments ends here too, at the limit on selections.
  const walk = (set: SelectionSetNode | undefined, depth: number): void => {
    if (!set) return;
    visited.add(set);
    requireWithin('depth', depth);
    for (const selection of set.selections) {
      requireWithin('selections', ++selections);
      if (selection.kind === Kind.FRAGMENT_SPREAD) {
        walk(fragments.get(selection.name.value)?.selectionSet, depth);
      } else if (selection.kind === Kind.INLINE_FRAGMENT) {
        walk(selection.selectionSet, depth);
      } else {
        if (selection.alias) requireWithin('aliases', ++aliases);
        walk(selection.selectionSet, depth + 1);
      }
    }
  };

  // Unused fragments are validated too, so they count as well.
  for (const kind of [Kind.OPERATION_DEFINITION, Kind.FRAGMENT_DEFINITION]) {
    for (const definition of document.definitions) {
      if (definition.kind !== kind || !('selectionSet' in definition)) continue;
      if (!visited.has(definition.selectionSet)) walk(definition.selectionSet, 1);
    }
  }
  return selections;
}
