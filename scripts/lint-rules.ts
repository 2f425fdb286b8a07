import { dirname, relative, resolve } from 'node:path';
import type { RuleTester } from 'oxlint/plugins-dev';

type Rule = Parameters<RuleTester['run']>[1];

/** What each layer may import, besides itself. No product imports another. */
const MAY_IMPORT: Record<string, string[]> = {
  kernel: [],
  platform: ['kernel'],
  products: ['platform', 'kernel'],
  transport: ['platform', 'kernel'],
  cli: ['app.ts', 'transport', 'platform', 'kernel'],
};
const OPEN_TO_ALL = ['generated', 'wording'];

function placeOf(file: string): { layer: string; folder: string } {
  const [layer = '', folder = ''] = relative('src', file).split('/');
  return { layer, folder };
}

const layers: Rule = {
  create: (context) => ({
    ImportDeclaration(node) {
      const from = placeOf(context.filename);
      const allowed = MAY_IMPORT[from.layer];
      if (!allowed || !node.source.value.startsWith('.')) return;
      const to = placeOf(resolve(dirname(context.filename), node.source.value));
      const isOwn =
        to.layer === from.layer && (to.layer !== 'products' || to.folder === from.folder);
      if (isOwn || [...allowed, ...OPEN_TO_ALL].includes(to.layer)) return;
      context.report({ node, message: `${from.layer} may not import ${to.layer}/${to.folder}.` });
    },
  }),
};

/** For each module, its exports that turn text into SQL. */
const SQL_MAKERS: [module: RegExp, names: string[]][] = [
  [/(^|\/)sql\.ts$|^sql-template-tag$/, ['default', 'sql', 'raw', 'join', 'empty', 'Sql']],
  [/^kysely$/, ['sql', 'CompiledQuery', 'RawNode']],
  [/^@mikro-orm\//, ['sql', 'raw', 'quote']],
];

const sqlInSqlFiles: Rule = {
  create: (context) => ({
    ImportDeclaration(node) {
      if (/[./]sql\.ts$/.test(context.filename) || node.importKind === 'type') return;
      const [, names = []] = SQL_MAKERS.find(([module]) => module.test(node.source.value)) ?? [];
      const makesSql = node.specifiers.some((specifier) => {
        if (specifier.type !== 'ImportSpecifier') return names.length > 0;
        return specifier.imported.type === 'Identifier' && names.includes(specifier.imported.name);
      });
      if (!makesSql) return;
      const message = 'Use db.em or db.kysely, or make this a named function in a *.sql.ts file.';
      context.report({ node, message });
    },
  }),
};

export default {
  meta: { name: 'kermes' },
  rules: { layers, 'sql-in-sql-files': sqlInSqlFiles },
};
