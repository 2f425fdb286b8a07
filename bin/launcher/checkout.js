import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';

export const root = join(import.meta.dirname, '..', '..');
const BUILD_CONFIG = 'tsconfig.build.json';
const PAGES = join('src', 'web');
const SHARED_WITH_PAGES = /\b(wording|problems)[\\/]/;

/** In a checkout, installs and builds what is stale. An installed package comes built. */
export function prepareCheckout({ needsPages, isPreparing = false }) {
  if (!existsSync(join(root, BUILD_CONFIG))) return;

  const run = (command, args) => {
    // Their output goes to standard error, since a command's own may be JSON.
    const { status } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2] });
    if (status !== 0) throw new Error(`\`${[command, ...args].join(' ')}\` failed.`);
  };

  // npm writes its own record of what it installed after the lock file.
  const installed = join(root, 'node_modules', '.package-lock.json');
  const isStale = modified(installed) < modified(join(root, 'package-lock.json'));
  // During npm's own `prepare`, it may be installing, and its flags are in the environment.
  if (isPreparing ? !existsSync(installed) : isStale) {
    console.error('kermes: installing dependencies');
    run('npm', [
      'ci',
      '--include=dev',
      '--ignore-scripts',
      '--global=false',
      '--dry-run=false',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
    ]);
  }

  const { include } = JSON.parse(readFileSync(join(root, BUILD_CONFIG), 'utf8'));
  const serverFiles = [BUILD_CONFIG, 'tsconfig.json', ...include]
    .flatMap((name) => filesOf(join(root, name)))
    .filter((file) => !file.startsWith(join(root, PAGES)));
  whenChanged(join(root, 'dist', '.sources'), serverFiles, () => {
    for (const name of include) rmSync(join(root, 'dist', name), { recursive: true, force: true });
    run(process.execPath, [join('node_modules', 'typescript', 'bin', 'tsc'), '-p', BUILD_CONFIG]);
  });

  if (!needsPages) return;
  const wordings = serverFiles.filter((file) => SHARED_WITH_PAGES.test(relative(root, file)));
  const pageFiles = [installed, ...wordings, ...filesOf(join(root, PAGES))];
  whenChanged(join(root, 'dist', '.pages'), pageFiles, () => {
    run(process.execPath, [join('node_modules', 'vite', 'bin', 'vite.js'), 'build', PAGES]);
  });
}

function modified(file) {
  return statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

function whenChanged(stamp, files, build) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(`${file} ${modified(file)}\n`);
  const fingerprint = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  build();
  writeFileSync(stamp, fingerprint);
}

function filesOf(path) {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => name !== 'node_modules');
  return names.flatMap((name) => filesOf(join(path, name)));
}
