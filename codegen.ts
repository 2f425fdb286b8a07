import type { CodegenConfig } from '@graphql-codegen/cli';

const scalars = {
  Cents: 'number',
  Currency: 'string',
  DateTime: 'string',
  Day: 'string',
  JSONObject: 'Record<string, unknown>',
  TimeBound: 'string',
};

function typedOperations(...documents: string[]): CodegenConfig['generates'][string] {
  return {
    documents,
    preset: 'client',
    presetConfig: { fragmentMasking: false },
    config: {
      documentMode: 'string',
      useTypeImports: true,
      enumsAsTypes: true,
      strictScalars: true,
      scalars,
    },
  };
}

const config: CodegenConfig = {
  schema: 'schema/schema.graphql',
  importExtension: '.ts',
  ignoreNoDocuments: true,
  generates: {
    'src/generated/': typedOperations('src/**/*.routes.ts'),
    'src/web/generated/dashboard/': typedOperations(
      'src/web/{dashboard,platform,products}/**/*.{ts,tsx}',
    ),
    // Apart, so that a buyer's phone does not download the dashboard's operations.
    'src/web/generated/buyer/': typedOperations('src/web/buyer/**/*.{ts,tsx}'),
  },
};

export default config;
