import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import {
  assertUsable,
  fill,
  launchBrowser,
  PHONE,
  press,
  sees,
  submitDialog,
} from '../support/browser.ts';
import { bootKermes } from '../support/kermes.ts';
import { madeUpReplies, serviceReply } from '../support/lotteries.ts';

const kermes = await bootKermes({ role: 'all' });
const org = await kermes.newOrganization();
await kermes.sql('update users set is_operator = true');
const { openTab, faults } = await launchBrowser(kermes.url);
const page = await openTab({ extraHTTPHeaders: org.owner.headers });
const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function loadInBrowser(replies) {
  await page.goto('/app/operator/results');
  await submitDialog(page, 'Load results', (dialog) =>
    dialog.getByLabel('File').setInputFiles(file('results.json', JSON.stringify(replies))),
  );
}

test('the operator loads results, and staff read them with their odds and statistics', async () => {
  await loadInBrowser([...madeUpReplies(120), serviceReply(121, [1, 2, 3])]);
  await sees(page, /120 added/);
  await sees(page, /must have 6 numbers, not 3/);
  await assertUsable(page);

  await page.goto('/app/results');
  await sees(page, '50,063,860');
  await page.getByLabel('Numbers in a game').selectOption('7');
  await sees(page, '7,151,980');
  await assertUsable(page);

  await page.goto('/app/statistics');
  await fill(page, { last: '100' });
  await press(page, 'Apply');
  await sees(page, '100 contests, from 21 to 120');
  await page.locator('.recharts-bar-rectangle').first().waitFor();
  await assertUsable(page);
});

test('staff generate, import and change games, which a new result checks', async () => {
  await page.goto('/app/generator');
  await fill(page, { maxSum: '20' });
  await press(page, 'Generate');
  await sees(page, /cannot all be met/);
  await fill(page, { maxSum: '', fixed: '1 2 3 4 5', count: '3' });
  await press(page, 'Generate');
  await sees(page, /^3 games for/);
  await assertUsable(page);
  await submitDialog(page, 'Save to a wallet');

  await sees(page, 'Games: 3');
  await page
    .getByLabel('File')
    .setInputFiles(file('games.csv', 'nome;dezenas\n<b>Mine</b>;11 12 13 14 15 16'));
  await press(page, 'Check the file');
  await press(page, 'Import these games');
  await sees(page, 'Games: 4');
  await submitDialog(page, 'Add game', async (dialog) => {
    await dialog.getByLabel('Lottery').selectOption('super-sete');
    await fill(dialog, { columns: '1234567' });
  });
  await press(page, 'Make a report');
  const [report] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download' }).click(),
  ]);
  assert.match(await readFile(await report.path(), 'utf8'), /super-sete/);
  await assertUsable(page);

  await page.getByRole('link', { name: /<b>Mine/ }).click();
  await submitDialog(page, 'Edit', { numbers: '1 2 3 4 21 22 23' });
  const gameUrl = page.url();
  await page.evaluate("sessionStorage.setItem('lottery', 'mega-sena')");
  await loadInBrowser([serviceReply(121, [1, 2, 3, 4, 59, 60])]);
  await sees(page, /^1 added/);
  await page.goto(gameUrl);
  await sees(page, '3 × 4 hits');
  await assertUsable(page);
  await submitDialog(page, 'Delete');
  await sees(page, 'Games: 4');
});

test('a wheel and a back-test work on a phone', async () => {
  const phone = await openTab({ ...PHONE, extraHTTPHeaders: org.owner.headers });
  await phone.goto('/app/generator');
  await fill(phone, { numbers: '1 2 3 4 5 6 7 8 9 10 11 12' });
  await press(phone, 'Build the wheel');
  await sees(phone, /^6 games for/);

  await phone.goto('/app/lab');
  await submitDialog(phone, 'Create project', { name: 'No runs', maxRun: '1' });
  await submitDialog(phone, 'Back-test');
  await sees(phone, 'Completed');
  await phone.locator('.recharts-line').nth(1).waitFor({ state: 'attached' });
  await assertUsable(phone);
  assert.deepEqual(faults, []);
});
