#!/usr/bin/env node
import './launcher/require-node.js';

const args = process.argv.slice(2);
const asksForHelp = args.length === 0 || args.some((arg) => ['help', '--help', '-h'].includes(arg));
const usesDatabase = !asksForHelp && !['listen', 'verify-draw'].includes(args[0]);

void import('./launcher/launch.js').then(({ launch }) =>
  launch('dist/src/cli/main.js', args, {
    needsPostgres:
      usesDatabase && (!process.env.DATABASE_URL || ['backup', 'restore'].includes(args[0])),
    needsPages: args[0] === 'serve',
    dataDir: process.env.KERMES_DATA_DIR || '.kermes',
  }),
);
