import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable, fill, launchBrowser, PHONE, press, sees } from '../support/browser.ts';
import { bootKermes } from '../support/kermes.ts';
import { School } from '../support/school.ts';

const kermes = await bootKermes();
const org = await kermes.newOrganization();
const { openTab, faults } = await launchBrowser(kermes.url);

test('an English dashboard shows money, where the API says cents', async () => {
  const school = new School(org);
  const id = await school.issue({ amountCents: 100_000 });
  await school.pay(id);
  const page = await openTab({ extraHTTPHeaders: org.owner.headers });
  await page.goto(`/app/invoices/${id}`);
  await press(page, 'Record a refund');
  const dialog = page.getByRole('dialog');
  await fill(dialog, { amountCents: '2000' });
  await press(dialog, 'Record a refund');
  await sees(dialog, 'must be from R$0.01 to R$1,000.00');
});

test("a dead link opens a usable page in the phone's language", async () => {
  const page = await openTab({ ...PHONE, locale: 'es-MX' });
  const reply = await page.goto('/o/nothing/pay/stripe');
  assert.equal(reply.status(), 404);
  await sees(page, 'No se pudo abrir esta página');
  await assertUsable(page);
  assert.deepEqual(faults, []);
});
