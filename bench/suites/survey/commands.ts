import { execFile } from 'node:child_process';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { queryOnce } from '../../../src/cli/cluster/query-once.ts';
import type { Figure } from '../../support/compare.ts';
import { figure } from '../../support/compare.ts';
import type { Stage } from '../../support/stage.ts';

export async function timeCommands({ databaseUrl, ctx, demo }: Stage): Promise<Figure[]> {
  const figures: Figure[] = [];
  async function time(command: string, args: string[] = [], url = databaseUrl): Promise<void> {
    const env = { ...process.env, DATABASE_URL: url, KERMES_SECRET: ctx.config.secret };
    const words = ['dist/src/cli/main.js', ...command.split(' '), ...args];
    const started = performance.now();
    await promisify(execFile)(process.execPath, words, { env });
    figures.push(figure(`kermes ${command}`, [performance.now() - started]));
  }

  for (const command of ['--help', 'demo', 'plan list', 'tenant list']) await time(command);
  await time('plan set', ['demo']);
  await time('tenant create', ['Escola', '--country', 'BR', '--owner-email', 'a@example.com']);
  await time('tenant set', [demo.tenant_id, '--plan', 'demo']);
  await time('maintenance', ['off']);
  await time('reset-password', [demo.owner.email]);
  await time('lottery terms', ['quina']);

  await using folder = await mkdtempDisposable(join(tmpdir(), 'kermes-survey-'));
  const file = join(folder.path, 'backup');
  await time('backup', [file]);
  await queryOnce(databaseUrl, 'create database restored');
  await time('restore', [file], databaseUrl.replace(/\/bench_\d+/, '/restored'));
  await queryOnce(databaseUrl, 'drop database restored');
  return figures;
}
