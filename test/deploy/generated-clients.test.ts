import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { bootKermes } from '../support/kermes.ts';
import { CONFIRM } from '../support/organization.ts';

const GENERATOR = 'swagger-typescript-api@13.14.0';
const folder = mkdtempSync(join(tmpdir(), 'kermes-clients-'));
writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
after(() => rmSync(folder, { recursive: true }));

const kermes = await bootKermes();
const org = await kermes.newOrganization();

async function generateClient(surface, { headers }) {
  const document = join(process.cwd(), 'schema', `openapi.${surface}.json`);
  const args = ['--yes', GENERATOR, 'generate', '--js', '--path', document, '--output', surface];
  await promisify(execFile)('npx', args, { cwd: folder });
  const { Api } = await import(join(folder, surface, 'Api.js'));
  return new Api({ baseUrl: kermes.url, baseApiParams: { headers } });
}

test('a stock client for /v1 reserves numbers and reads their tickets', async () => {
  const { v1 } = await generateClient('v1', org.api);
  const [raffle] = (await v1.listRaffles({ status: 'open' })).data.data;
  const buyer = {
    buyer_name: 'Ana Ejemplo',
    buyer_phone: '9811234567',
    whatsapp_consent: false,
    age_confirmed: true,
  };
  const headers = { 'Idempotency-Key': 'from-a-generated-client' };
  const order = (await v1.createOrder(raffle.id, { ...buyer, quantity: 2 }, { headers })).data.data;
  await org.owner.run(CONFIRM, order);
  const tickets = (await v1.listTickets(raffle.id)).data.data;
  assert.deepEqual(
    tickets.map(({ number }) => number),
    order.numbers,
  );
});

test('a stock client for /api/v1 generates games into a wallet', async () => {
  const { api } = await generateClient('lottery', org.lottery);
  const wallet = (await api.createWallet({ name: 'Office' })).data.data;
  const run = (await api.generateGames({ lottery: 'quina', count: 3 })).data.data;
  await api.saveGeneratedGames(run.id, { walletId: wallet.id });
  assert.equal((await api.listGames({ walletId: wallet.id })).data.data.length, 3);
});
