// npm runs this before it packs Kermes or installs it from git, on whatever Node there is.
import { delimiter, dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { prepareCheckout } from './launcher/checkout.js';
import { findNode } from './launcher/programs.js';

const node = findNode();
const env = { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH };
const root = fileURLToPath(new URL('..', import.meta.url));
prepareCheckout(root, { node, env, needsPages: true, isPreparing: true });
