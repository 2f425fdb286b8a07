import type { DocumentNode, GraphQLSchema, OperationDefinitionNode } from 'graphql';
import { getNullableType, isListType } from 'graphql';
import type { ComplexityEstimatorArgs } from 'graphql-query-complexity';
import { getComplexity } from 'graphql-query-complexity';
import { DEFAULT_PAGE_SIZE } from '../../kernel/pagination/connection.ts';
import { tooComplex } from './document-limits.ts';
import type { Variables } from './operation.ts';

export const MAX_COST = 50_000;
/** What a list without a page size is taken to hold. */
const ASSUMED_LIST_SIZE = 10;
/** Larger pages are refused by their field, with a message that names the limit. */
const LARGEST_PAGE = 500;

/** A field costs 1 unless it says otherwise, and a list multiplies what is below it. */
function estimate({ type, field, args, childComplexity }: ComplexityEstimatorArgs): number {
  const own = typeof field.extensions.complexity === 'number' ? field.extensions.complexity : 1;
  if (field.args.some(({ name }) => name === 'first')) {
    const size = Number(args.first ?? DEFAULT_PAGE_SIZE);
    return own + (size >= 1 && size <= LARGEST_PAGE ? size * childComplexity : 0);
  }
  const isCounted = type.name.endsWith('Connection') || type.name.startsWith('__');
  const isOpenList = isListType(getNullableType(field.type)) && !isCounted;
  return own + (isOpenList ? ASSUMED_LIST_SIZE : 1) * childComplexity;
}

/** The sizes and switches that each operation last passed with, while its document is stored. */
const lastAccepted = new WeakMap<OperationDefinitionNode, string>();

/** Counts again only when a size or a switch changes. */
export function checkCost(
  schema: GraphQLSchema,
  query: DocumentNode,
  definition: OperationDefinitionNode,
  variables: Variables,
): void {
  const deciding = (definition.variableDefinitions ?? [])
    .map(({ variable }) => variables[variable.name.value])
    .map((value) => (canDecideCost(value) ? String(value) : ''))
    .join();
  if (deciding === lastAccepted.get(definition)) return;
  const operationName = definition.name?.value;
  const cost = getComplexity({ schema, query, operationName, variables, estimators: [estimate] });
  if (cost > MAX_COST) throw tooComplex('cost', MAX_COST);
  lastAccepted.set(definition, deciding);
}

function canDecideCost(value: unknown): value is number | boolean | null {
  return value === null || typeof value === 'number' || typeof value === 'boolean';
}
