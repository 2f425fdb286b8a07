import { OPEN_AS_BUYER, phoneOf, tokenOf } from '../support/organization.ts';
import { startReceiver } from '../support/receiver.ts';
import { School } from '../support/school.ts';
import { RECOVER } from '../support/webhooks.ts';

/** Gives an organization three rows or more in every list. */
export async function populate(org) {
  const receiver = await startReceiver();
  for (let index = 0; index < 3; index++) {
    const endpoint = await org.createEndpoint(receiver.url);
    await org.owner.run(RECOVER, { id: endpoint.id, since: '2020-01-01T00:00:00Z' });
    await org.createKey(['orders:read']);
    await org.buy({ buyer_phone: phoneOf(index), quantity: 2 });
    const raffleId = await org.openRaffle();
    const { payment_instructions } = await org.reserve({}, { raffleId });
    const input = { category: 'OTHER', subject: 'Help', message: 'Please' };
    await org.owner.run(OPEN_AS_BUYER, { token: tokenOf({ payment_instructions }), input });
    await org.buy({}, { raffleId });
    await org.do('cancelRaffle', raffleId);
    await org.startImport(org.raffleId, 'numbers,name,phone', { dryRun: true });
  }
  await populateLotteries(org);
  await populateSchool(new School(org));
  await org.addMember('VIEWER');
  await org.addMember('STAFF');
  await org.api.read('/v1/orders?include=buyer_pii');
}

async function populateSchool(school) {
  for (let index = 0; index < 3; index++) {
    const { studentId } = await school.enrol();
    await school.pay(await school.issue({ studentId }));
    await school.plan({ studentId, firstPeriod: '2098-01', lastPeriod: '2098-02' });
    await school.startImport('payer');
  }
}

async function populateLotteries(org) {
  const { lottery } = org;
  for (const name of ['A', 'B', 'C']) {
    const wallet = await lottery.write('/wallets', { name });
    const run = await lottery.write('/generator/runs', { lottery: 'quina', count: 3 });
    await lottery.write(`/generator/runs/${run.id}/games`, { walletId: wallet.id });
    await lottery.write(`/wallets/${wallet.id}/reports`);
    const uploadId = await org.upload('numbers');
    await lottery.write(`/wallets/${wallet.id}/imports`, { uploadId, lottery: 'quina' });
    const project = await lottery.write('/lab/projects', {
      name,
      lottery: 'quina',
      walletId: wallet.id,
    });
    await lottery.write(`/lab/projects/${project.id}/simulations`, { kind: 'monte_carlo' });
  }
}
