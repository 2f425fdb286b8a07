#!/usr/bin/env node
// Runs one of the project's own scripts, such as the tests, with the same set-up as `kermes`.
import { launch } from './launcher/launch.js';

const [script, ...args] = process.argv.slice(2);
launch(`dist/${script}.js`, args, {
  needsPostgres: true,
  needsPages: ['scripts/test', 'bench/main'].includes(script),
});
