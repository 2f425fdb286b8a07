import type { CodegenConfig } from '@graphql-codegen/cli';

const config: CodegenConfig = {
  schema: 'schema/schema.graphql',
  documents: ['src/**/*.routes.ts'],
  importExtension: '.ts',
  generates: {
    'src/generated/': {
      preset: 'client',
      presetConfig: { fragmentMasking: false },
      config: {
        documentMode: 'string',
        useTypeImports: true,
        enumsAsTypes: true,
        strictScalars: true,
        scalars: {
          Cents: 'number',
          Currency: 'string',
          DateTime: 'string',
          JSONObject: 'Record<string, unknown>',
          TimeBound: 'string',
        },
      },
    },
  },
};

export default config;
