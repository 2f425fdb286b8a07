import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsable, fill, launchBrowser, PHONE, press, sees } from '../support/browser.ts';
import { bootKermes } from '../support/kermes.ts';
import { tokenOf } from '../support/organization.ts';
import { School } from '../support/school.ts';

const kermes = await bootKermes();
const org = await kermes.newOrganization();
const { openTab, faults } = await launchBrowser(kermes.url);

/** The browser itself stays in English. */
async function openIn(language, options = { extraHTTPHeaders: org.owner.headers }) {
  const tab = await openTab({ ...PHONE, ...options });
  await tab.addInitScript(`localStorage.setItem('language', '${language}')`);
  return tab;
}
const page = await openIn('pt');
const dialog = page.getByRole('dialog');
const problemsIn = (scope) => scope.locator('.mantine-InputWrapper-error').allTextContents();

test('an amount is typed as it is written, and its problem goes when it is edited', async () => {
  const school = new School(org);
  const id = await school.issue({ amountCents: 200_000 });
  await school.pay(id);
  await page.goto(`/app/invoices/${id}`);
  await press(page, /^Registrar reembolso/);
  for (const [amountCents, problem] of [
    ['', 'é obrigatório'],
    ['1,250', /^pode ter milhares ou decimais/],
    ['-5', 'não pode ser negativo'],
    ['3.000', /^deve ser de R\$\s0,01 a R\$\s2\.000,00$/],
  ]) {
    await fill(dialog, { amountCents });
    assert.deepEqual(await problemsIn(dialog), []);
    await press(dialog, /^Registrar reembolso/);
    await sees(dialog, problem);
  }
  await fill(dialog, { amountCents: 'R$ 1.250,00' });
  assert.deepEqual(await problemsIn(dialog), []);
  await press(dialog, /^Registrar reembolso/);
  await sees(page.getByRole('row').filter({ hasText: /-R\$\s1\.250,00/ }), 'Reembolso');
});

test('a price out of range names only the limit that it passed', async () => {
  const tab = await openIn('es');
  await tab.goto('/app/raffles/new');
  await tab.locator('[name=currency]').selectOption('BRL');
  await fill(tab, { title: 'Rifa', numberCount: '10', priceCents: '0' });
  await tab.keyboard.press('Enter');
  await sees(tab, /^debe ser al menos R\$\s?0\.01$/);
  await fill(tab, { priceCents: '2,000,000,000,000' });
  await tab.keyboard.press('Enter');
  await sees(tab, /^debe ser máximo R\$\s?1,000,000,000,000\.00$/);
});

test('a cash sale says what is missing and which numbers are taken, then offers another', async () => {
  await org.reserve({ numbers: [7, 21] });
  await page.goto(`/app/raffles/${org.raffleId}`);
  await press(page, 'Registrar venda em dinheiro');
  await fill(dialog, { numbers: 'sete', quantity: '1,5' });
  await press(dialog, 'Registrar venda em dinheiro');
  await sees(dialog, 'marque para continuar');
  await fill(dialog, { buyerName: 'Comprador 1', ageConfirmed: true });
  assert.deepEqual(await problemsIn(dialog), [
    'é obrigatório',
    'deve ter só números, separados por espaço ou vírgula',
    'deve ser um número inteiro, só com algarismos (até nove)',
  ]);

  await fill(dialog, { buyerPhone: '981 765 4321', numbers: '7, 8, 21', quantity: '' });
  await press(dialog, 'Registrar venda em dinheiro');
  await sees(dialog, 'Números que não estão mais disponíveis: 7, 21. Escolha outros.');
  await fill(dialog, { numbers: '8' });
  await press(dialog, 'Registrar venda em dinheiro');
  await press(page, 'Registrar outra venda em dinheiro');
  assert.equal(await dialog.locator('[name=buyerName]').inputValue(), '');
});

test("scopes and events are described in the page's language, and in English to the API", async () => {
  await page.goto('/app/api');
  await press(page, 'Criar chave');
  await sees(dialog, 'Ler bilhetes.');
  await fill(dialog, { name: 'Site' });
  await press(dialog, 'Criar chave');
  await sees(dialog, 'escolha pelo menos um');
  await dialog.getByLabel('tickets:read').check();
  assert.deepEqual(await problemsIn(dialog), []);

  await page.goto('/app/events');
  await sees(page, 'Uma fatura foi paga.');
  const { data } = await page.request
    .post('/graphql', {
      headers: { 'accept-language': 'pt' },
      data: { query: '{ apiScopes { description } }' },
    })
    .then((reply) => reply.json());
  assert.ok(data.apiScopes.some(({ description }) => description === 'Read tickets.'));
});

test("a buyer's form words each problem at its field, in the page's language", async () => {
  const buyer = await openIn('es', {});
  await buyer.goto(`/o/${tokenOf(await org.reserve())}`);
  await buyer.locator('a[href^="/r/"]').first().click();
  await fill(buyer, { buyerEmail: 'ana' });
  await press(buyer, /^Apartar/);
  await sees(buyer.locator('label.check').first(), 'marca esto para continuar');
  await assertUsable(buyer);
  await fill(buyer, { buyerName: 'Comprador 2', ageConfirmed: true });
  assert.deepEqual(await buyer.getByRole('alert').allTextContents(), [
    'es obligatorio',
    'debe ser un correo electrónico, como ana@example.com',
  ]);

  await fill(buyer, { buyerPhone: '1', buyerEmail: '' });
  await press(buyer, /^Apartar/);
  await buyer.locator('[name=buyerPhone][aria-invalid=true]').waitFor();
  await fill(buyer, { buyerPhone: '981 765 4322' });
  assert.equal(await buyer.getByRole('alert').count(), 0);
  assert.deepEqual(faults, []);
});
