import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { generate } from '@graphql-codegen/cli';
import { printSchemaWithDirectives } from '@graphql-tools/utils';
import { lexicographicSortSchema } from 'graphql';
import codegen from '../codegen.ts';
import { catalog } from '../src/app.ts';
import { buildSchema } from '../src/transport/graphql/build-schema.ts';
import { openApiDocument } from '../src/transport/openapi/document.ts';
import { compileRoutes } from '../src/transport/rest/compile-route.ts';
import { eventCatalogPage } from './event-catalog.ts';

/** What each generated file should hold, by path. */
export type Files = Record<string, string>;

const schema = buildSchema(catalog);

function mutationNames(): string {
  const names = Object.keys(schema.getMutationType()?.getFields() ?? {}).toSorted();
  return `export type MutationName =${names.map((name) => `\n  | '${name}'`).join('')};\n`;
}

/** The server knows the pages' documents by these, before it has seen any. */
function pageDocuments(outputs: { filename: string; content: string }[]): string {
  const digests = outputs
    .filter(({ filename }) => filename.startsWith('src/web/'))
    .flatMap(({ content }) => [
      ...content.matchAll(/Document = new TypedDocumentString\(`([^`]*)`/g),
    ])
    .map(([, text = '']) => `  '${hash('sha256', text)}',\n`);
  return `export const PAGE_DOCUMENTS = new Set([\n${digests.toSorted().join('')}]);\n`;
}

/** The GraphQL schema, and the types of the operations written against it. */
export async function graphqlFiles(): Promise<Files> {
  const printed = `${printSchemaWithDirectives(lexicographicSortSchema(schema))}\n`;
  const outputs = (await generate({ ...codegen, schema: printed, silent: true }, false)) as {
    filename: string;
    content: string;
  }[];
  const types = outputs.filter(({ filename }) => !filename.endsWith('index.ts'));
  return {
    'schema/schema.graphql': printed,
    'src/web/generated/mutations.ts': mutationNames(),
    'src/generated/page-documents.ts': pageDocuments(types),
    ...Object.fromEntries(types.map(({ filename, content }) => [filename, content])),
  };
}

/** These need the operations' generated code to be current and built. */
export function referenceFiles(): Files {
  const documents = catalog.surfaces.map((surface) => {
    const document = openApiDocument(catalog, surface, compileRoutes(schema, catalog, surface));
    return [
      `schema/openapi.${surface.name}.json`,
      `${JSON.stringify(document, null, 2)}\n`,
    ] as const;
  });
  return { ...Object.fromEntries(documents), 'docs/events.md': eventCatalogPage(catalog) };
}

export async function stalePaths(files: Files): Promise<string[]> {
  const stale: string[] = [];
  for (const [path, content] of Object.entries(files)) {
    if ((await readFile(path, 'utf8').catch(() => null)) !== content) stale.push(path);
  }
  return stale;
}
