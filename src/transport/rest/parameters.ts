import type {
  DocumentNode,
  GraphQLArgument,
  GraphQLInputField,
  GraphQLInputType,
  GraphQLSchema,
} from 'graphql';
import {
  getNamedType,
  getOperationAST,
  isInputObjectType,
  isNonNullType,
  Kind,
  typeFromAST,
  TypeInfo,
  valueFromASTUntyped,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import type { AccessRule } from '../../kernel/access/directives.ts';
import { present } from '../../kernel/collections.ts';
import type { Route } from '../../kernel/rest/route.ts';
import type { GeneralRefusal } from '../../wording/problem.ts';
import { accessRuleOf } from '../graphql/guards.ts';

/** One variable of a route's operation, and where a request carries it. */
export interface Parameter {
  variable: string;
  /** The argument or input field that it feeds. Use cases name this in their errors. */
  feeds: string;
  name: string;
  in: 'path' | 'header' | 'query' | 'body';
  type: GraphQLInputType;
  required: boolean;
  defaultValue: unknown;
  description: string | undefined;
  rule: AccessRule | undefined;
  whenMissing: GeneralRefusal | undefined;
}

interface Use {
  target: GraphQLArgument | GraphQLInputField;
  rule?: AccessRule;
}

export function parametersOf(
  schema: GraphQLSchema,
  document: DocumentNode,
  route: Route,
): Parameter[] {
  const uses = usesOfVariables(schema, document);
  const definitions = getOperationAST(document)?.variableDefinitions ?? [];
  return definitions.map((definition) => {
    const variable = definition.variable.name.value;
    const type = typeFromAST(schema, definition.type) as GraphQLInputType;
    const { target, rule } = present(uses.get(variable));
    return {
      ...locate(route, variable),
      variable,
      feeds: target.name,
      type,
      required: isNonNullType(type),
      defaultValue: definition.defaultValue && valueFromASTUntyped(definition.defaultValue),
      description: target.description ?? undefined,
      rule,
      whenMissing: route.headers?.[variable]?.whenMissing,
    };
  });
}

function locate(route: Route, variable: string): Pick<Parameter, 'in' | 'name'> {
  if (route.path.split('/').includes(`:${variable}`)) return { in: 'path', name: variable };
  const header = route.headers?.[variable];
  if (header) return { in: 'header', name: header.name };
  const hasBody = route.method === 'POST' || route.method === 'PATCH';
  return { in: hasBody ? 'body' : 'query', name: route.surface.spell(variable) };
}

function usesOfVariables(schema: GraphQLSchema, document: DocumentNode): Map<string, Use> {
  const uses = new Map<string, Use>();
  const typeInfo = new TypeInfo(schema);
  const visitor = visitWithTypeInfo(typeInfo, {
    Argument({ value }) {
      const target = present(typeInfo.getArgument());
      if (value.kind === Kind.VARIABLE)
        uses.set(value.name.value, { target, rule: accessRuleOf(target) });
    },
    ObjectField({ name, value }) {
      const parent = getNamedType(typeInfo.getParentInputType());
      if (value.kind !== Kind.VARIABLE || !isInputObjectType(parent)) return;
      uses.set(value.name.value, { target: present(parent.getFields()[name.value]) });
    },
  });
  visit(document, visitor);
  return uses;
}
