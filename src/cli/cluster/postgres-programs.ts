import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { SetupError } from '../../kernel/errors.ts';

/** PostgreSQL refuses to run as root. In a user namespace it is not, yet keeps root's files. */
const AS_ORDINARY_USER = ['unshare', '--user', '--map-user=1000', '--map-group=1000'];

/** The launcher finds or installs PostgreSQL, and says where in `KERMES_POSTGRES_BIN`. */
export function postgresProgram(name: string): string {
  return join(process.env.KERMES_POSTGRES_BIN ?? '', name);
}

/** The password goes in the environment, where other users of the machine cannot read it. */
export async function runClient(
  name: 'pg_dump' | 'pg_restore',
  databaseUrl: string,
  args: string[],
): Promise<void> {
  const url = new URL(databaseUrl);
  const env = {
    ...process.env,
    ...(url.password && { PGPASSWORD: decodeURIComponent(url.password) }),
  };
  url.password = '';
  try {
    await promisify(execFile)(
      postgresProgram(name),
      ['--no-password', `--dbname=${url.href}`, ...args],
      { env },
    );
  } catch (error) {
    const { stderr, code } = error as NodeJS.ErrnoException & { stderr?: string };
    throw new SetupError(code === 'ENOENT' ? `${name} is not installed.` : stderr?.trim());
  }
}

export async function runPostgres(name: 'initdb' | 'pg_ctl', args: string[]): Promise<void> {
  const isRoot = process.getuid?.() === 0;
  const [command = '', ...rest] = [
    ...(isRoot ? AS_ORDINARY_USER : []),
    postgresProgram(name),
    ...args,
  ];
  try {
    await promisify(execFile)(command, rest, {
      cwd: '/',
      env: { PATH: process.env.PATH, LC_ALL: 'C' },
    });
  } catch (error) {
    const { stderr, message } = error as Error & { stderr?: string };
    const hint = stderr?.startsWith('unshare:')
      ? '\nRun Kermes as an ordinary user, or set DATABASE_URL.'
      : '';
    throw new SetupError(`${name} failed: ${stderr?.trim() || message}${hint}`);
  }
}
