import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const POSTGRES = { oldest: 15, preferred: 18 };
const DEBIAN_POSTGRES = '/usr/lib/postgresql';

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'kermes');

/** The folder of PostgreSQL's programs. An existing cluster needs the version that made it. */
export function findPostgres(dataDir) {
  const versionFile = dataDir && join(dataDir, 'postgres', 'PG_VERSION');
  const needed =
    versionFile && existsSync(versionFile) ? Number(readFileSync(versionFile, 'utf8')) : null;
  const fits = (major) => (needed ? major === needed : major >= POSTGRES.oldest);

  const installed = postgresFolders().find((folder) => fits(postgresMajor(folder)));
  if (installed) return installed;

  const major = needed ?? POSTGRES.preferred;
  const wanted = needed
    ? `PostgreSQL ${needed}, which made ${dataDir},`
    : `PostgreSQL ${POSTGRES.oldest} or later`;
  const bin = fromCondaForge(major, `${wanted} is not installed`);
  if (bin) return bin;
  const command =
    process.platform === 'darwin'
      ? `brew install postgresql@${major}`
      : 'sudo apt-get install postgresql';
  throw new Error(`${wanted} is not installed. Run \`${command}\`, or set DATABASE_URL.`);
}

function postgresFolders() {
  const debian = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  return [
    process.env.KERMES_POSTGRES_BIN,
    output('pg_config', ['--bindir']),
    ...(process.env.PATH ?? '').split(delimiter),
    ...debian.map((major) => join(DEBIAN_POSTGRES, major, 'bin')),
  ].filter((folder) => folder && existsSync(join(folder, 'initdb')));
}

function postgresMajor(folder) {
  return Number(/\) (\d+)/.exec(output(join(folder, 'postgres'), ['--version']) ?? '')?.[1]);
}

/** Installs PostgreSQL into the cache once, and returns its `bin`. Null if that cannot be done. */
function fromCondaForge(major, reason) {
  const prefix = join(cache, `postgresql-${major}`);
  const finished = join(prefix, '.installed');
  if (!existsSync(finished)) {
    if (!output('micromamba', ['--version'])) return null;
    console.error(
      `kermes: ${reason}; installing PostgreSQL ${major} from conda-forge into ${prefix}`,
    );
    rmSync(prefix, { recursive: true, force: true });
    const args = [
      'create',
      '-qy',
      '-r',
      join(cache, 'mamba'),
      '-p',
      prefix,
      '-c',
      'conda-forge',
      `postgresql=${major}`,
    ];
    if (spawnSync('micromamba', args, { stdio: ['ignore', 2, 2] }).status !== 0) return null;
    writeFileSync(finished, '');
  }
  return join(prefix, 'bin');
}

function output(command, args) {
  const { status, stdout } = spawnSync(command, args, { encoding: 'utf8' });
  return status === 0 ? stdout.trim() : null;
}
