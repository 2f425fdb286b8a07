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
  takeSecret,
} from '../support/browser.ts';
import { assertError, Client } from '../support/client.ts';
import { bootKermes } from '../support/kermes.ts';
import { startMailServer } from '../support/mail-server.ts';
import { tokenOf } from '../support/organization.ts';
import { startReceiver } from '../support/receiver.ts';
import { eventually } from '../support/waiting.ts';

const { mails, SMTP_URL } = await startMailServer();
const kermes = await bootKermes({ role: 'all', env: { SMTP_URL } });
const org = await kermes.newOrganization();
await kermes.sql('update users set is_operator = true');
const { openTab, faults } = await launchBrowser(kermes.url);
const owner = await openTab({ extraHTTPHeaders: org.owner.headers });
const section = (name) =>
  owner.locator('section').filter({ has: owner.getByRole('heading', { name }) });

test('an invited viewer joins, is offered no changes, and resets their password', async () => {
  await owner.goto('/app/team');
  await submitDialog(owner, 'Invite', async (dialog) => {
    await fill(dialog, { email: 'viewer@example.com' });
    await dialog.getByLabel('Role').selectOption('VIEWER');
  });
  const viewer = await openTab();
  await viewer.goto(await takeSecret(owner));
  await fill(viewer, { name: 'Viewer', password: 'the first password' });
  await press(viewer, 'Accept the invitation');
  await sees(viewer, 'Payments to confirm');
  await viewer.goto(`/app/orders/${(await org.reserve()).id}`);
  await sees(viewer, 'Money');
  assert.equal(await viewer.getByRole('main').getByRole('button').count(), 0);
  await viewer.goto('/app/api');
  await sees(viewer, 'This needs the owner role.');

  await press(viewer, 'Sign out');
  await viewer.getByRole('link', { name: 'Forgot your password?' }).click();
  await viewer.getByRole('button', { name: 'Send me a link' }).waitFor();
  await fill(viewer, { email: 'viewer@example.com' });
  await press(viewer, 'Send me a link');
  await eventually(() => mails.length > 0);
  await viewer.goto(/http\S+/.exec(mails[0].text)[0]);
  await fill(viewer, { password: 'the second password' });
  await press(viewer, 'Save');
  await sees(viewer, 'Payments to confirm');
});

test('staff sell for cash, refund, confirm in bulk and erase a buyer', async () => {
  await owner.goto(`/app/raffles/${org.raffleId}`);
  await submitDialog(owner, 'Record a cash sale', {
    buyerName: 'Comprador 1',
    buyerPhone: '981 765 4321',
    quantity: '2',
    ageConfirmed: true,
  });
  await sees(owner, 'Cash');
  await submitDialog(owner, 'Record a refund');
  await sees(owner, '-MX$100.00');

  const order = await org.reserve();
  await owner.goto('/app/orders?status=PENDING');
  await owner.getByLabel(order.code).check();
  await submitDialog(owner, 'Confirm 1 selected');
  assert.equal(await org.statusOf(order), 'paid');

  await owner.goto('/app/privacy');
  await owner.getByLabel(/^Phone, or the code/).fill('981 765 4321');
  const [report] = await Promise.all([
    owner.waitForEvent('download'),
    press(owner, 'Download their data'),
  ]);
  assert.match(await readFile(await report.path(), 'utf8'), /Comprador 1/);
  await submitDialog(owner, 'Erase');
  assert.deepEqual(await kermes.sql("select 1 from orders where buyer_name = 'Comprador 1'"), []);
});

test('a buyer cancels, and the money that still arrives is owed back', async () => {
  const order = await org.reserve();
  const buyer = await openTab(PHONE);
  await buyer.goto(`/o/${tokenOf(order)}`);
  await press(buyer, 'Cancel the order');
  await sees(buyer, 'Cancelled');
  await owner.goto(`/app/orders/${order.id}`);
  await submitDialog(owner, 'Accept a late payment');
  await owner.goto('/app/refunds');
  await sees(owner, order.code);
  await submitDialog(owner, 'Mark as repaid');
  await sees(owner, 'Nobody is owed a refund.');
});

test('an owner rotates and revokes a key, recovers an endpoint and connects a gateway', async () => {
  await owner.goto('/app/api');
  await owner.getByRole('button', { name: 'Rotate' }).last().click();
  await press(owner.getByRole('dialog'), 'Rotate');
  await Client.withKey(kermes.url, await takeSecret(owner)).read('/v1/me');

  const receiver = await startReceiver();
  await owner.goto('/app/webhooks');
  await submitDialog(owner, 'Add endpoint', { url: receiver.url });
  await takeSecret(owner);
  await press(owner, 'Pause');
  await sees(owner, 'Paused');
  await org.reserve();
  await owner.reload();
  await submitDialog(owner, 'Resume');
  assert.equal((await receiver.received(1))[0].body.type, 'order.created');
  await sees(owner, /1 queued/);

  await owner.goto('/app/settings');
  await press(section('Stripe'), 'Connect');
  await fill(owner, { secretKey: 'sk_test_example', webhookSecret: 'whsec_example' });
  await owner.keyboard.press('Enter');
  await sees(section('Stripe'), 'Connected');

  await owner.goto('/app/api');
  await owner.getByRole('button', { name: 'Revoke' }).last().click();
  await press(owner.getByRole('dialog'), 'Revoke');
  await sees(owner, 'Revoked');
  assertError(await org.api.get('/v1/me'), 401, 'invalid_api_key');
});

test('the operator creates a plan, starts maintenance and suspends an organization', async () => {
  await owner.goto('/app/operator/platform');
  await submitDialog(owner, 'Create plan', { name: 'small', activeKeys: '1' });
  await press(owner, 'Start maintenance');
  await press(owner.getByRole('dialog'), 'Start maintenance');
  await sees(owner, /under maintenance/);

  await owner.goto('/app/operator/tenants');
  await submitDialog(owner, 'Edit', async (dialog) => {
    await dialog.getByLabel('Plan').selectOption('small');
    await fill(dialog, { suspended: true });
  });
  await sees(owner, 'This organization is suspended.');
  await sees(owner.locator('.records'), 'small');
  await assertUsable(owner);
  assert.deepEqual(faults, []);
});
