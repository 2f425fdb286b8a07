import assert from 'node:assert/strict';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { bootKermes } from '../../support/kermes.ts';
import { madeUpReplies } from '../../support/lotteries.ts';
import { kermesCommand } from '../../support/processes.ts';

const kermes = await bootKermes();

test('the command records and audits each import, also one that fails', async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'kermes-results-'));
  const file = join(folder.path, 'results.json');
  const importFile = async (text) => {
    await writeFile(file, text);
    const { code } = await kermesCommand(['lottery', 'import', 'mega-sena', file], kermes.settings);
    const [recorded] = await kermes.sql(`
      select added, jsonb_array_length(problems) as problems, subject_name as subject
      from lottery_result_imports run left join audit_entries entry on entry.subject_id = run.id::text
      where source = 'command' order by run.id desc limit 1`);
    return { code, ...recorded };
  };
  const results = JSON.stringify(madeUpReplies(2));
  const failed = { code: 1, added: 0, problems: 1, subject: 'Mega-Sena' };

  await kermes.sql('alter table lottery_draws add constraint refuses check (false)');
  assert.deepEqual(await importFile(results), failed);
  await kermes.sql('alter table lottery_draws drop constraint refuses');
  assert.deepEqual(await importFile(results), { ...failed, code: 0, added: 2, problems: 0 });
  assert.deepEqual(await importFile('{ not JSON'), failed);
});
