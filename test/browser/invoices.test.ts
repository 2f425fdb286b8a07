import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { dayIn } from '../../src/kernel/calendar.ts';
import { DAY } from '../../src/kernel/clock.ts';
import {
  assertUsable,
  fill,
  launchBrowser,
  PHONE,
  press,
  sees,
  submitDialog,
  takeSecret,
} from '../support/browser.ts';
import { bootKermes } from '../support/kermes.ts';
import { startReceiver } from '../support/receiver.ts';
import { newCpf, School } from '../support/school.ts';
import { eventually } from '../support/waiting.ts';

const kermes = await bootKermes({ role: 'all' });
const org = await kermes.newOrganization();
await new School(org).usePix();
const receiver = await startReceiver();
const { openTab, faults } = await launchBrowser(kermes.url);
const page = await openTab({ extraHTTPHeaders: org.owner.headers });
const document = newCpf();

test('the owner adds an endpoint, which its ping activates, and accepts the agreement', async () => {
  await page.goto('/app/webhooks');
  await submitDialog(page, 'Add endpoint', async (dialog) => {
    await dialog.getByLabel('Product').selectOption('INVOICES');
    await fill(dialog, { url: receiver.url, name: 'ERP' });
  });
  await takeSecret(page);
  await sees(page, 'Active');
  await submitDialog(page, "Send the payer's data", { agree: true });
  await sees(page, 'Demo owner');
  await assertUsable(page);
});

test('staff bill a family, the payer opens the link, and the payment reaches the endpoint', async () => {
  await page.goto('/app/payers');
  await submitDialog(page, 'Add payer', { name: 'Ana Pagadora', document, adult: true });
  await submitDialog(page, 'Add student', { name: 'Aluno Um', birthDate: '2019-07-23' });
  await submitDialog(page, 'Create plan', {
    amountCents: '850',
    firstPeriod: '2098-02',
    lastPeriod: '2098-12',
  });
  await sees(page, /R\$850.00 on day 10/);
  await assertUsable(page);

  const dueDate = dayIn('America/Sao_Paulo', kermes.clock.now() - 10 * DAY);
  await submitDialog(page, 'Issue an invoice', { amountCents: '1000', dueDate });
  await sees(page, 'R$1,023.33');
  await assertUsable(page);
  const invoiceUrl = page.url();
  const phone = await openTab({ ...PHONE, locale: 'pt-BR' });
  await phone.goto(await page.locator('code').first().textContent());
  await phone.getByAltText('QR Code do Pix').waitFor();
  await assertUsable(phone);

  await page.goto('/app/invoices');
  await sees(page, 'R$1,000.00 is overdue, in 1 invoice');
  await assertUsable(page);
  await page.goto(invoiceUrl);
  await submitDialog(page, 'Record a payment');
  await submitDialog(page, 'Record a refund', { amountCents: '23.33' });
  await sees(page, 'Partly refunded');
  const paid = await eventually(() =>
    receiver.requests.find(({ body }) => body.event === 'invoice.paid'),
  );
  assert.equal(paid.body.data.payer_document, document);
});

test('staff import and export; the owner withdraws consent, and erases the payer', async () => {
  await page.goto('/app/invoices/import');
  const buffer = Buffer.from(
    `responsável;cpf;valor;vencimento\nAna Pagadora;${document};75,50;25/03/2098`,
  );
  await page
    .getByLabel('File', { exact: false })
    .first()
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  await press(page, 'Check the file');
  await press(page, 'Import these invoices');
  await sees(page, 'The invoices were imported.');

  await page.goto('/app/invoices?status=OPEN');
  const [csv] = await Promise.all([page.waitForEvent('download'), press(page, 'Export')]);
  assert.match(
    await readFile(await csv.path(), 'utf8'),
    /^[^\n]+\n[^\n]+75\.50[^\n]+Ana P\.[^\n]+\n$/,
  );

  await page.goto('/app/webhooks');
  await page.getByRole('link', { name: receiver.url }).click();
  await press(page, 'Stop sending it');
  await sees(page, 'This endpoint gets no personal data.');

  await page.goto('/app/payers');
  await page.getByRole('link', { name: 'Ana P.' }).click();
  const [report] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Download their data'),
  ]);
  assert.match(await readFile(await report.path(), 'utf8'), /invoice\.paid/);
  await page.getByRole('button', { name: 'Erase' }).first().click();
  await press(page.getByRole('dialog'), 'Erase');
  await sees(page, /\(ended\)/);
  assert.deepEqual(faults, []);
});
