import type { DocumentNode, FragmentDefinitionNode, SelectionSetNode } from 'graphql';
import { Kind, Lexer, parse, Source, TokenKind } from 'graphql';
import { LRUCache } from 'lru-cache';
import { KermesError } from '../../kernel/errors.ts';
import { requestProblems } from '../../wording/request-problems.ts';

/** Fragments count as often as they are spread. The usual introspection query fits. */
export const DOCUMENT_LIMITS = { tokens: 2000, depth: 16, aliases: 30, selections: 500 } as const;
type Limit = keyof typeof DOCUMENT_LIMITS;

const accepted = new LRUCache<string, true>({
  maxSize: 2 * 2 ** 20,
  // Two bytes a character at worst, and the entry itself.
  sizeCalculation: (_value, query) => 2 * query.length + 200,
});

/** Refuses an oversized document before validation, whose cost grows faster than the document. */
export function checkDocumentLimits(query: string): void {
  if (accepted.get(query)) return;
  const document = parseWithinLimit(query);
  if (!document) return;
  measure(document);
  accepted.set(query, true);
}

export function tooComplex(limit: string, maximum: number): KermesError {
  return new KermesError(requestProblems.overDocumentLimit({ limit, maximum }), { limit, maximum });
}

function requireWithin(limit: Limit, count: number): void {
  if (count > DOCUMENT_LIMITS[limit]) throw tooComplex(limit, DOCUMENT_LIMITS[limit]);
}

/** Null for a syntax error, which Apollo reports with its place. */
function parseWithinLimit(query: string): DocumentNode | null {
  try {
    const lexer = new Lexer(new Source(query));
    for (let tokens = 1; lexer.advance().kind !== TokenKind.EOF; tokens++)
      requireWithin('tokens', tokens);
    return parse(query, { noLocation: true });
  } catch (error) {
    if (error instanceof KermesError) throw error;
    return null;
  }
}

function measure(document: DocumentNode): void {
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
}
