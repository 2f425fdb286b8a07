import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable, launchBrowser, PHONE, sees } from '../support/browser.ts';
import { bootKermes } from '../support/kermes.ts';
import { School } from '../support/school.ts';

const kermes = await bootKermes({ role: 'all' });
const { openTab, faults } = await launchBrowser(kermes.url);

async function openLog(org) {
  const page = await openTab({ ...PHONE, extraHTTPHeaders: org.owner.headers });
  await page.goto('/app/audit');
  await sees(page, 'Technical details');
  const deeds = page.locator('section').first().locator('[data-label=What]');
  const told = (await deeds.allTextContents()).toReversed();
  return { page, deeds, told: told.map((text) => text.replace('Demo owner ', '')) };
}

test('the audit log tells of members, settings, files and money', async () => {
  const org = await kermes.newOrganization();
  const member = await org.addMember('STAFF');
  const { name } = await org.owner.run('{ tenant { name } }');
  await org.owner.run(
    'mutation ($name: String) { updateTenant(input: { name: $name, timeZone: "America/Manaus" }) { __typename } }',
    { name },
  );
  const raffleId = await org.openRaffle({ title: 'Bike' });
  await org.importSales(raffleId, 'numbers,name,phone\n1,A,1', { dryRun: true });
  await org.importSales(raffleId, 'numbers,name,phone\n1,A,1');
  await org.exportUrl('TICKETS', raffleId);
  const order = await org.buy({ quantity: 2 }, { raffleId });
  await org.do('refundOrder', order.id);

  const { page, deeds, told } = await openLog(org);
  assert.deepEqual(told.slice(1), [
    `STAFF joined with the invitation to “${member.email}” (role: Staff)`,
    `changed the settings of the organization “${name}” (Time zone)`,
    'created the raffle “Bike”',
    'opened the sales of the raffle “Bike”',
    'checked a file of sales for the raffle “Bike”',
    'started an import of sales for the raffle “Bike”',
    'exported raffle data “Bike” (tickets)',
    `confirmed the payment of the order “${order.code}” (MX$50.00)`,
    `refunded the order “${order.code}” (MX$50.00)`,
  ]);
  await assertUsable(page);
  await deeds.filter({ hasText: 'checked a file' }).getByRole('link').click();
  await page.waitForURL(`/app/raffles/${raffleId}`);
});

test('the audit log links to payers without naming them, and has amounts that nobody typed', async () => {
  const org = await kermes.newOrganization();
  const school = new School(org);
  const id = await school.issue({ amountCents: 100_000 });
  await school.pay(id);
  await school.refund(id, 30_000);
  await school.refund(id);

  const { page, deeds, told } = await openLog(org);
  assert.deepEqual(told.slice(0, 2), ['added a payer · Open', 'added a student · Open']);
  assert.deepEqual(
    told.slice(-3).map((text) => /\((.*)\)/.exec(text)[1]),
    ['R$1,000.00', 'R$300.00', 'R$700.00'],
  );
  await deeds.filter({ hasText: 'added a student' }).getByRole('link').click();
  await page.waitForURL('/app/payers/*');
  assert.deepEqual(faults, []);
});
