import type { DocumentNode, GraphQLSchema } from 'graphql';
import { getOperationAST, isEnumType, Kind, parse, validate, visit } from 'graphql';
import type { AccessRule } from '../../kernel/access/directives.ts';
import type { Catalog } from '../../kernel/catalog.ts';
import { present } from '../../kernel/collections.ts';
import type { Route } from '../../kernel/rest/route.ts';
import type { Surface } from '../../kernel/rest/surface.ts';
import { accessRuleOf } from '../graphql/guards.ts';
import type { Operation } from '../graphql/operation.ts';
import { compileOperation } from '../graphql/operation.ts';
import type { Parameter } from './parameters.ts';
import { parametersOf } from './parameters.ts';
import type { Selected } from './selection.ts';
import { followPath, selectedFields } from './selection.ts';

/** A route with all that its operation implies. The server and OpenAPI both work from this. */
export interface CompiledRoute {
  route: Route;
  operationName: string;
  /** The rule of the operation's root field. */
  rule: AccessRule;
  parameters: Parameter[];
  dataPath: Selected[];
  besidePath: Selected[] | undefined;
  replayedPath: Selected[] | undefined;
  /** The nodes of the connection at `dataPath`, if it is one. */
  nodes: Selected | undefined;
  run: Operation;
}

export function compileRoutes(
  schema: GraphQLSchema,
  catalog: Catalog,
  surface: Surface,
): CompiledRoute[] {
  return catalog.routes
    .filter((route) => route.surface === surface)
    .map((route) => compileRoute(schema, route));
}

function compileRoute(schema: GraphQLSchema, route: Route): CompiledRoute {
  const document = aliasFields(parse(route.operation.toString()), route.surface);
  const [problem] = validate(schema, document);
  if (problem) throw new Error(`${route.method} ${route.path}: ${problem.message}`);

  const operation = present(getOperationAST(document));
  const root = present(schema.getRootType(operation.operation));
  const fields = selectedFields(document, root, operation.selectionSet);
  const dataPath = followPath(fields, route.data);
  let compiled: Operation | undefined;
  return {
    route,
    operationName: present(operation.name).value,
    rule: present(accessRuleOf(present(dataPath[0]).field)),
    parameters: parametersOf(schema, document, route),
    dataPath,
    besidePath: route.beside ? followPath(fields, route.beside) : undefined,
    replayedPath: route.createdUnless ? followPath(fields, route.createdUnless) : undefined,
    nodes: dataPath.at(-1)?.children.find(({ field }) => field.name === 'nodes'),
    run(ctx, variables) {
      compiled ??= compileOperation(schema, document, undefined, {
        customSerializers: enumsAsStored(schema),
      });
      return compiled(ctx, variables);
    },
  };
}

/** With aliases in the surface's spelling, the result is the reply and needs no second pass. */
function aliasFields(document: DocumentNode, surface: Surface): DocumentNode {
  return visit(document, {
    Field: {
      leave(node) {
        if (['pageInfo', 'endCursor', 'hasNextPage'].includes(node.name.value)) return node;
        return {
          ...node,
          alias: { kind: Kind.NAME, value: surface.spell((node.alias ?? node.name).value) },
        };
      },
    },
  });
}

/** REST shows `pending` where GraphQL shows `PENDING`. */
function enumsAsStored(schema: GraphQLSchema): Record<string, (value: unknown) => unknown> {
  const enums = Object.values(schema.getTypeMap()).filter((type) => isEnumType(type));
  return Object.fromEntries(enums.map(({ name }) => [name, (value: unknown) => value]));
}
