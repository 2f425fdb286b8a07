#!/usr/bin/env node
// Runs one of the project's own scripts, such as the tests, with the same set-up as `kermes`.
import './launcher/require-node.js';

const [script, ...args] = process.argv.slice(2);
void import('./launcher/launch.js').then(({ launch }) =>
  launch(`dist/${script}.js`, args, {
    needsPostgres: true,
    needsPages: ['scripts/test', 'bench/main'].includes(script),
  }),
);
