#!/usr/bin/env node
import { launch } from './launcher/launch.js';

const args = process.argv.slice(2);
const isOffline = args.length === 0 || args.some((arg) => ['help', '--help', '-h'].includes(arg));

launch('dist/src/cli/main.js', args, {
  needsPostgres: !isOffline && !process.env.DATABASE_URL,
  dataDir: process.env.KERMES_DATA_DIR || '.kermes',
});
