import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assertUsable,
  fill,
  launchBrowser,
  PHONE,
  press,
  sees,
  takeSecret,
} from '../support/browser.ts';
import { Client } from '../support/client.ts';
import { bootKermes } from '../support/kermes.ts';
import { ACCEPT, INVITE } from '../support/organization.ts';

const kermes = await bootKermes({ role: 'all' });
const a = await kermes.newOrganization();
const b = await kermes.newOrganization();
const { owner } = a.demo;
const viewer = await a.addMember('VIEWER');
const { invitationUrl } = await b.owner.run(INVITE, {
  input: { email: owner.email, role: 'OWNER' },
});
await new Client(kermes.url).run(ACCEPT, {
  input: { token: invitationUrl.split('#')[1], name: 'Owner', password: owner.password },
});

const { openTab, openBeside, faults } = await launchBrowser(kermes.url);
const page = await openTab(PHONE);
const endSessions = () => kermes.sql('delete from sessions');
const nameOf = async ({ id }) =>
  (await kermes.sql(`select name from tenants where id = '${id}'`))[0].name;

async function signIn(tab, credentials) {
  const form = tab.locator('form').filter({ has: tab.getByRole('button', { name: 'Sign in' }) });
  await fill(form, credentials);
  await press(form, 'Sign in');
  await form.waitFor({ state: 'detached' });
}

async function rename(tab, name) {
  await fill(tab, { name });
  await tab.keyboard.press('Enter');
}

test('a tab keeps to its organization when another tab switches, also after a reload', async () => {
  await page.goto('/app/settings');
  await signIn(page, owner);
  await sees(page, 'Payment details');
  const other = await openBeside(page);
  await other.goto('/app/account');
  await other.getByLabel('Organization').selectOption(b.id);
  await other.waitForURL('/app');
  const nameOfB = await nameOf(b);

  await rename(page, 'Still A');
  await sees(page, 'Done');
  assert.deepEqual([await nameOf(a), await nameOf(b)], ['Still A', nameOfB]);
  await page.reload();
  assert.equal(await page.locator('[name=name]').inputValue(), 'Still A');

  const linked = await openBeside(page);
  await linked.goto(`/app/raffles/${a.raffleId}`);
  await sees(linked, /It may belong to another of your organizations/);
  await assertUsable(linked);
  await press(linked, 'Open in Still A');
  await sees(linked, 'Record a cash sale');
  await linked.close();

  await other.goto('/app/settings');
  await other.locator('[name=name]').waitFor();
  await kermes.sql(`delete from members where tenant_id = '${b.id}' and user_id in
    (select user_id from members where tenant_id = '${a.id}')`);
  await rename(other, 'Neither');
  await sees(other, 'This tab is out of date');
  await assertUsable(other);
  assert.deepEqual([await nameOf(a), await nameOf(b)], ['Still A', nameOfB]);
  await press(other, 'Start again');
  await sees(other.getByRole('banner'), 'Still A');
  await other.close();
});

test('a session that ends under a dialog gives the sign-in form, then the dialog as typed', async () => {
  await page.goto('/app/team');
  await press(page, 'Invite');
  const dialog = page.getByRole('dialog', { name: 'Invite' });
  await fill(dialog, { email: 'invited@example.com' });
  await endSessions();
  await press(dialog, 'Invite');
  await sees(page, /Your session has ended/);
  assert.equal(await dialog.isVisible(), false);

  await signIn(page, owner);
  assert.equal(await dialog.locator('[name=email]').inputValue(), 'invited@example.com');
  await press(dialog, 'Invite');
  assert.match(await takeSecret(page), /\/invitation#/);
});

test('a link that is followed after the session ended opens once signed in', async () => {
  await endSessions();
  await press(page, 'Menu');
  await page.getByRole('link', { name: 'Settings' }).click();
  await signIn(page, owner);
  await sees(page, 'Payment details');
});

test('the audit log tells who did what to whom, in Portuguese', async () => {
  await page.goto('/app/team');
  const row = page.getByRole('row').filter({ hasText: viewer.email });
  await press(row, 'Remove');
  await press(page.getByRole('dialog'), 'Remove');
  await row.waitFor({ state: 'detached' });
  await kermes.sql(`insert into audit_entries (id, tenant_id, action, details, by_operator, created_at)
    values (gen_random_uuid(), '${a.id}', 'retired', '{}', true, now())`);

  const reader = await openTab({
    ...PHONE,
    locale: 'pt-BR',
    storageState: await page.context().storageState(),
  });
  const [request] = await Promise.all([
    reader.waitForRequest('**/graphql'),
    reader.goto('/app/audit'),
  ]);
  assert.equal(await request.headerValue('accept-language'), 'pt');
  await sees(reader, 'Demo owner convidou o membro “invited@example.com” (papel: Equipe)');
  await sees(reader, `Demo owner removeu o membro “${viewer.email}”`);
  await sees(reader, 'A linha de comando executou retired');
  await assertUsable(reader);
});

test('someone else who signs in gets nothing of the page, and signing out always works', async () => {
  await page.goto('/app/settings');
  await page.locator('[name=name]').waitFor();
  await endSessions();
  await rename(page, 'Typed by A');
  await signIn(page, b.demo.owner);
  await page.waitForURL('/app');
  await sees(page.getByRole('banner'), await nameOf(b));

  await page.goto('/app/account');
  await sees(page, 'Change password');
  await endSessions();
  await press(page, 'Sign out');
  await sees(page, 'Forgot your password?');
  assert.equal(await page.getByText(/session has ended/).count(), 0);
  assert.deepEqual(faults, []);
});
