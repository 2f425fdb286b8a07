import assert from 'node:assert/strict';
import { Client } from '../../support/client.ts';
import { newCpf, School } from '../../support/school.ts';
import { get, graphql } from '../recording.ts';

const PAYER = `query ($id: ID!) { payer(id: $id, include: [PAYER_PII], revealStudents: true) {
  name document email students { name birthDate tuitionPlans {
    id amountCents dueDay daysAhead firstPeriod lastPeriod nextIssueOn fineBasisPoints } } } }`;
const PAYER_INVOICE = `query ($token: String!) { payerInvoice(token: $token) {
  code status school description dueDate amountCents waysToPay { amountCents pixCode reference } } }`;
const IMPORT = `query ($id: ID!) { invoiceImport(id: $id) {
  status written problems { row column message } summary { invoices amountCents newPayers } } }`;
const HEADINGS = 'payer,cpf,student,amount,due date';

async function succeeds(operation) {
  assert.equal((await operation).errors, undefined);
}

export async function storeInvoices({ org }) {
  const { api, owner } = org;
  const school = new School(org);
  await school.usePix();
  const { payerId, studentId } = await school.enrol({}, { birthDate: '2018-05-04' });
  await school.plan({ studentId, firstPeriod: '2098-01', lastPeriod: '2098-03' });
  const issue = (more = {}) => school.issue({ studentId, ...more });
  const open = await issue();
  await issue({ dueDate: '2026-03-10' });
  await org.do('cancelInvoice', await issue());
  for (const refundCents of [30_000, 100_000]) {
    const id = await issue();
    await succeeds(school.pay(id));
    await succeeds(school.refund(id, refundCents));
  }
  const failedImport = await school.startImport(`${HEADINGS}\nAna,123,Aluno Dois,muito,31/02/2099`);

  let queuedImport;

  async function withoutWorker() {
    await succeeds(school.pay(await issue(), { inCash: true }));
    queuedImport = await school.startImport(
      `${HEADINGS}\nAna,${newCpf()},Aluno Dois,850,2099-04-10`,
    );
  }

  async function ask(exchanges) {
    await exchanges.restList(api, '/v1/invoices');
    const movements = 'code movements { kind method amountCents currency createdAt }';
    await exchanges.connection(owner, 'invoices', movements);
    await exchanges.connection(owner, 'payers', 'id name document');
    const { paymentUrl } = await owner.run('query ($id: ID!) { invoice(id: $id) { paymentUrl } }', {
      id: open,
    });
    const token = paymentUrl.split('/').at(-1);
    exchanges.read("a payer's link", graphql(new Client(org.url), PAYER_INVOICE, { token }));
    exchanges.read('a failed import of invoices', graphql(owner, IMPORT, failedImport));
    exchanges.write("a payer's details", get(api, `/v1/invoices/${open}?include=payer_pii`));
    exchanges.write('a student and a tuition plan', graphql(owner, PAYER, { id: payerId }));
    exchanges.outcome('a queued import of invoices', graphql(owner, IMPORT, queuedImport));
  }

  return { withoutWorker, ask };
}
