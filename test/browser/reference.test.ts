import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchBrowser, sees } from '../support/browser.ts';
import { bootKermes } from '../support/kermes.ts';

const kermes = await bootKermes();
const { openTab, faults } = await launchBrowser(kermes.url);

test('each REST reference shows its operations, and loads nothing from another host', async () => {
  const page = await openTab();
  await page.goto('/v1/docs');
  await sees(page, 'Orders');
  await page.goto('/api/docs');
  await sees(page, 'Wallets');
  assert.deepEqual(
    faults.filter((fault) => fault.startsWith('request to')),
    [],
  );
});
