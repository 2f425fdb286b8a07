import type { GraphQLSchema } from 'graphql';
import { specifiedDirectives } from 'graphql';
import type { NonEmptyArray } from 'type-graphql';
import { buildSchemaSync, getMetadataStorage } from 'type-graphql';
import { confinedDirective, piiDirective, scopeDirective } from '../../kernel/access/directives.ts';
import type { Catalog } from '../../kernel/catalog.ts';
import type { EntityClass } from '../../kernel/database/database.ts';
import { ProductName } from '../../kernel/graphql/product-name.ts';
import { checkPersonalData } from './check-personal-data.ts';
import { enforceDirectives } from './guards.ts';
import { wrapMutations } from './wrap-mutations.ts';

export function buildSchema(catalog: Catalog): GraphQLSchema {
  for (const { name } of catalog.products) ProductName[name.toUpperCase()] = name;
  const schema = buildSchemaSync({
    resolvers: catalog.resolvers as NonEmptyArray<EntityClass>,
    directives: [...specifiedDirectives, scopeDirective, piiDirective, confinedDirective],
    validate: false,
  });
  checkPersonalData(schema, catalog.entities);
  wrapMutations(schema);
  enforceDirectives(schema, computedFields());
  return schema;
}

/** Every field that has a resolver of its own, as `Type.field`, also in the types that inherit it. */
function computedFields(): Set<string> {
  const { objectTypes, fieldResolvers } = getMetadataStorage();
  const names = fieldResolvers.flatMap((resolver) => {
    const owner = resolver.getObjectType?.() ?? resolver.target;
    return objectTypes
      .filter(({ target }) => target === owner || target.prototype instanceof owner)
      .map(({ name }) => `${name}.${resolver.schemaName}`);
  });
  return new Set(names);
}
