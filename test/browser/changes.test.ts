import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assertUsable,
  fill,
  interceptOnce,
  launchBrowser,
  loseReply,
  PHONE,
  press,
  sees,
  submitDialog,
  takeSecret,
} from '../support/browser.ts';
import { bootKermes } from '../support/kermes.ts';
import { tokenOf } from '../support/organization.ts';
import { School } from '../support/school.ts';

const NO_ANSWER = /did not answer/;
const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

const kermes = await bootKermes({ role: 'all' });
const org = await kermes.newOrganization();
const { openTab, faults } = await launchBrowser(kermes.url);
const openDashboard = () => openTab({ ...PHONE, extraHTTPHeaders: org.owner.headers });
const page = await openDashboard();
const dialog = page.getByRole('dialog');
const count = async (rows) => (await kermes.sql(`select 1 from ${rows}`)).length;
/** Both in one task, so before React can disable anything. */
const submitTwice = (form) =>
  form.evaluate((element) => {
    element.requestSubmit();
    element.requestSubmit();
  });

test('a form that is submitted twice at once sends one request', async () => {
  await page.goto('/app/support');
  const sent = [];
  page.on('request', (request) => sent.push(request.postData() ?? ''));
  await press(page, 'Ask the operator');
  await fill(dialog, { subject: 'Twice', message: 'Help' });
  await submitTwice(dialog.locator('form'));
  await sees(page, /· Twice$/);
  assert.equal(sent.filter((body) => body.includes('openSupportTicket')).length, 1);
});

test('a click just after a success is ignored, and a later one is not', async () => {
  const tab = await openDashboard();
  const keys = [];
  tab.on('request', (request) => {
    if (request.postData()?.includes('generateGames'))
      keys.push(request.headers()['idempotency-key']);
  });
  const now = Date.now();
  await tab.clock.setFixedTime(now);
  await tab.goto('/app/generator');
  await press(tab, 'Generate');
  await sees(tab, /^5 games for/);
  await press(tab, 'Generate');
  await sees(tab, /^5 games for/);
  assert.equal(keys.length, 1);

  await tab.clock.setFixedTime(now + 2000);
  await Promise.all([tab.waitForRequest('**/graphql'), press(tab, 'Generate')]);
  await sees(tab, /^5 games for/);
  assert.equal(new Set(keys).size, 2);
  await tab.close();
});

test('a refund that is tried again after a lost reply is made once', async () => {
  const school = new School(org);
  const id = await school.issue();
  await school.pay(id);
  await page.goto(`/app/invoices/${id}`);
  await loseReply(page, 'refundInvoice');
  await press(page, 'Record a refund');
  await fill(dialog, { amountCents: '10' });
  await press(dialog, 'Record a refund');
  await sees(dialog, NO_ANSWER);
  await press(dialog, 'Close');
  await dialog.waitFor({ state: 'detached' });
  await submitDialog(page, 'Record a refund', { amountCents: '10' });
  assert.equal(await count("money_movements where kind = 'refund'"), 1);
});

test('a raffle with a picture survives a refusal and a lost reply, and is made once', async () => {
  await page.goto('/app/raffles/new');
  await fill(page, { title: 'Pictured', priceCents: '10', numberCount: '0' });
  await page
    .locator('[name=imageId]')
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: PIXEL });
  await press(page, 'Save');
  await page.locator('[name=numberCount][aria-invalid=true]').waitFor();
  await fill(page, { numberCount: '100' });
  await loseReply(page, 'createRaffle');
  await press(page, 'Save');
  await sees(page, NO_ANSWER);
  await press(page, 'Save');
  await sees(page, 'Open sales');
  assert.equal(await count("raffles where title = 'Pictured'"), 1);
});

test('official results that are sent again after a lost reply start one import', async () => {
  await kermes.sql('update users set is_operator = true');
  const tab = await openDashboard();
  const form = tab.getByRole('dialog');
  await tab.goto('/app/operator/results');
  await tab.route(
    '**/lottery-results/*',
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
  await press(tab, 'Load results');
  await form
    .getByLabel('File')
    .setInputFiles({ name: 'results.json', mimeType: 'text/plain', buffer: Buffer.from('[]') });
  await press(form, 'Load results');
  await sees(form, NO_ANSWER);
  await press(form, 'Load results');
  await sees(form, /earlier try has arrived/);
  assert.equal(await count('lottery_result_imports'), 1);
  await tab.close();
  await kermes.sql('update users set is_operator = false');
});

test('a cash sale that is changed after a lost reply says so, and can then be made', async () => {
  await page.goto(`/app/raffles/${org.raffleId}`);
  await loseReply(page, 'recordCashSale');
  await press(page, 'Record a cash sale');
  const buyer = { buyerName: 'Cash', buyerPhone: '981 765 4321', ageConfirmed: true };
  await fill(dialog, { ...buyer, quantity: '1' });
  await press(dialog, 'Record a cash sale');
  await sees(dialog, NO_ANSWER);
  await fill(dialog, { quantity: '2' });
  await press(dialog, 'Record a cash sale');
  await sees(dialog, /earlier try went through/);
  assert.equal(await count("orders where buyer_name = 'Cash'"), 1);

  await fill(dialog, { quantity: '3' });
  await press(dialog, 'Record a cash sale');
  await sees(page, 'Money');
  assert.equal(await count("orders where buyer_name = 'Cash'"), 2);
});

test('a key whose secret was lost on the way is not made again unasked', async () => {
  await page.goto('/app/api');
  await loseReply(page, 'createApiKey');
  await press(page, 'Create key');
  await fill(dialog, { name: 'Lost' });
  await dialog.getByLabel('raffles:read').check();
  await press(dialog, 'Create key');
  await sees(dialog, NO_ANSWER);
  await press(dialog, 'Create key');
  await sees(dialog, /secret/);
  assert.equal(await count("api_keys where name = 'Lost'"), 1);

  await fill(dialog, { name: 'Found' });
  await press(dialog, 'Create key');
  assert.match(await takeSecret(page), /^rh_live_/);
});

test("a buyer's reservation and question are each made once, after a lost reply", async () => {
  const buyer = await openTab({ ...PHONE, locale: 'pt-BR' });
  await buyer.goto(`/r/${org.raffleId}`);
  await fill(buyer, { buyerName: 'Retry', buyerPhone: '981 765 4000', ageConfirmed: true });
  await loseReply(buyer, 'reserveAsBuyer');
  await press(buyer, /^Reservar/);
  await sees(buyer, /conexão/);
  await submitTwice(buyer.locator('form'));

  await press(buyer, 'Falar com a organização');
  await fill(buyer, { subject: 'Retry', message: 'Chegou?' });
  await loseReply(buyer, 'openBuyerSupportTicket');
  await press(buyer, 'Enviar');
  await sees(buyer, /conexão/);
  await buyer.locator('form.stack .primary').click();
  await buyer.getByRole('button', { name: 'Falar com a organização' }).waitFor();
  assert.equal(await count("orders where buyer_name = 'Retry'"), 1);
  assert.equal(await count("orders where buyer_name = 'Retry' and browser_digest is not null"), 1);
  assert.equal(await buyer.getByRole('heading', { name: 'Retry' }).count(), 1);
});

test("offline, a save and a page say so, and work once it is over; so does a buyer's", async () => {
  await page.goto('/app/settings');
  await fill(page, { name: 'Renamed' });
  await page.context().setOffline(true);
  await page.keyboard.press('Enter');
  await sees(page, NO_ANSWER);
  await page.context().setOffline(false);
  await page.keyboard.press('Enter');
  await sees(page.getByRole('banner'), 'Renamed');

  await page.context().setOffline(true);
  await press(page, 'Menu');
  await page.getByRole('link', { name: 'Audit log' }).click();
  await sees(page, NO_ANSWER);
  await assertUsable(page);
  await page.context().setOffline(false);
  await press(page, 'Try again');
  await sees(page, 'Changes');

  const buyer = await openTab(PHONE);
  await buyer.goto(`/o/${tokenOf(await org.reserve())}`);
  await sees(buyer, 'Ask the organizer');
  await buyer.context().setOffline(true);
  await press(buyer, 'Cancel the order');
  await sees(buyer, NO_ANSWER);
});

test("a proxy's error page and a request that hangs both end in a message", async () => {
  const tab = await openDashboard();
  await tab.clock.install();
  await tab.goto('/app/settings');
  const save = () => tab.locator('[name=name]').press('Enter');
  await interceptOnce(tab, 'updateTenant', (route) =>
    route.fulfill({ status: 502, contentType: 'text/html', body: '<h1>Bad Gateway</h1>' }),
  );
  await save();
  await sees(tab, NO_ANSWER);

  const hung = Promise.withResolvers();
  await interceptOnce(tab, 'updateTenant', hung.resolve);
  await save();
  await hung.promise;
  await tab.getByText(NO_ANSWER).waitFor({ state: 'detached' });
  await tab.clock.fastForward(20_000);
  await sees(tab, NO_ANSWER);
  await tab.close();
});

test('a preview and a result go when their input changes, even on their way', async () => {
  const csv = (numbers) => ({
    name: `${numbers}.csv`,
    mimeType: 'text/csv',
    buffer: Buffer.from(`dezenas\n${numbers}`),
  });
  await page.goto('/app/generator');
  await press(page, 'Generate');
  const games = page.getByText(/games for/);
  await games.waitFor();
  await page.getByLabel('Lottery').selectOption('quina');
  await games.waitFor({ state: 'detached' });
  await page.getByLabel('Lottery').selectOption('mega-sena');

  await interceptOnce(page, 'generateGames', async (route) => {
    await fill(page, { count: '2' });
    await route.continue();
  });
  await Promise.all([page.waitForResponse('**/graphql'), press(page, 'Generate')]);
  await page.locator('button[data-loading]').waitFor({ state: 'detached' });
  assert.equal(await games.count(), 0);

  await fill(page, { count: '3' });
  await press(page, 'Generate');
  await submitDialog(page, 'Save to a wallet');
  await page.getByLabel('File').setInputFiles(csv('1 2 3 4 5 6'));
  await press(page, 'Check the file');
  await sees(page, 'Import these games');
  await page.getByLabel('File').setInputFiles(csv('7 8 9 10 11 12'));
  await page.getByText('Import these games').waitFor({ state: 'detached' });
});

test('orders that a new filter hides are no longer selected', async () => {
  const { code } = await org.reserve();
  await page.goto('/app/orders');
  await page.getByLabel(code).check();
  await sees(page, 'Confirm 1 selected');
  await page.getByLabel('Status').selectOption('PAID');
  await page.getByText('Confirm 1 selected').waitFor({ state: 'detached' });
});

test('the history does not bring a deleted game back', async () => {
  await page.goto('/app/wallets');
  await page.locator('.records').getByRole('link').first().click();
  await page.getByRole('link', { name: 'Mega-Sena' }).first().click();
  await sees(page, 'Delete');
  await press(page, 'Menu');
  await page.getByRole('link', { name: 'Wallets' }).click();
  await page.locator('.records').getByRole('link').first().click();
  await page.getByRole('link', { name: 'Mega-Sena' }).first().click();
  await submitDialog(page, 'Delete');
  await sees(page, 'Games: 2');

  await page.evaluate('history.go(-3)');
  await sees(page, 'This page did not open');
  assert.equal(await page.getByRole('button', { name: 'Delete' }).count(), 0);
  assert.deepEqual(faults, []);
});
