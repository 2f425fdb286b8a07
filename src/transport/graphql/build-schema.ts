import type { GraphQLSchema } from 'graphql';
import { specifiedDirectives } from 'graphql';
import type { NonEmptyArray } from 'type-graphql';
import { buildSchemaSync } from 'type-graphql';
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
  enforceDirectives(schema, new Set(catalog.entities.map(({ name }) => name)));
  return schema;
}
