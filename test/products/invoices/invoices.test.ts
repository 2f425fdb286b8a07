import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { DAY } from '../../../src/kernel/clock.ts';
import { Statements } from '../../../src/kernel/database/statements.ts';
import { bootKermes, MovableClock } from '../../support/kermes.ts';
import { newCpf, School } from '../../support/school.ts';
import { CONNECT_GATEWAY, CREDENTIALS, stripeStandIn } from '../../support/stand-ins.ts';
import { eventually, times } from '../../support/waiting.ts';

const clock = new MovableClock();
clock.set('2027-03-01T15:00:00Z');
const stripe = await stripeStandIn(clock);
const kermes = await bootKermes({ role: 'all', clock, env: { KERMES_STRIPE_URL: stripe.origin } });

/** A session lasts for days, and these tests pass through weeks. */
async function newSchool() {
  clock.set('2027-03-01T15:00:00Z');
  const school = new School(await kermes.newOrganization());
  await kermes.sql("update sessions set expires_at = '2099-01-01'");
  await school.usePix();
  return school;
}

async function moveTo(instant) {
  clock.set(instant);
  await kermes.runJob('invoice-calendar');
}

test("an invoice is late once its day has ended in the school's zone, and then gains fine and interest", async () => {
  const school = await newSchool();
  const id = await school.issue({ dueDate: '2027-03-10' });
  await moveTo('2027-03-11T02:59:59Z');
  assert.equal((await school.read(id)).amount_due.total_cents, 100_000);
  assert.deepEqual(await school.eventsOf(id), ['created']);

  await moveTo('2027-03-20T15:00:00Z');
  await eventually(async () => (await school.read(id)).status === 'overdue');
  const { amount_due, pix_code, code, description } = await school.read(id);
  assert.deepEqual(amount_due, {
    days_late: 10,
    fine_cents: 2000,
    interest_cents: 333,
    total_cents: 102_333,
  });
  assert.ok(pix_code.includes('54071023.33') && pix_code.includes(code));
  assert.equal(description, 'Mensalidade 03/2027');
  const bands = await school.staff.run('{ invoiceAgeing { count } }');
  assert.deepEqual(
    bands.map(({ count }) => count),
    [0, 1, 0, 0, 0],
  );

  assert.equal((await school.pay(id, { amountCents: 99_999 })).code, 'validation_failed');
  await school.pay(id);
  assert.equal((await school.read(code.toLowerCase())).paid_cents, 102_333);
  assert.deepEqual(await school.eventsOf(id), ['created', 'overdue', 'paid']);
});

test('a new due date reopens an invoice; refunds add up to what was paid, and no further', async () => {
  const school = await newSchool();
  const id = await school.issue({ dueDate: '2027-02-01' });
  await school.update(id, { dueDate: '2027-04-01', amountCents: 90_000 });
  await school.update(id, { note: 'Only a note' });
  assert.equal((await school.read(id)).status, 'open');
  await school.pay(id, { paidOn: '2027-02-27' });
  assert.equal((await school.update(id, { amountCents: 1 })).code, 'invalid_state');

  await school.refund(id, 30_000);
  assert.equal((await school.read(id)).status, 'partially_refunded');
  assert.equal((await school.refund(id, 60_001)).code, 'validation_failed');
  await school.refund(id);
  const { status, refunded_cents, paid_at } = await school.read(id);
  assert.deepEqual(
    [status, refunded_cents, paid_at],
    ['refunded', 90_000, '2027-02-27T15:00:00.000Z'],
  );
  assert.deepEqual(await school.eventsOf(id), [
    'created',
    'overdue',
    'updated',
    'paid',
    'refunded',
    'refunded',
  ]);
  assert.deepEqual(await school.org.api.read('/v1/sales'), []);
});

test('payments that race count once, and would not without the lock', async (t) => {
  const school = await newSchool();
  const successes = async () => {
    const id = await school.issue();
    return (await times(8, () => school.pay(id))).filter(({ errors }) => !errors).length;
  };
  assert.equal(await successes(), 1);

  const { prepared } = Statements.prototype;
  t.mock.method(Statements.prototype, 'prepared', async function ({ text, values }) {
    const rows = await prepared.call(this, {
      text: text.replace(/for no key update$/, ''),
      values,
    });
    if (text.includes('from invoices')) await sleep(50);
    return rows;
  });
  assert.ok((await successes()) > 1);
});

test('a plan issues each month exactly once, however many workers look', async () => {
  const school = await newSchool();
  const { studentId } = await school.enrol();
  await school.plan({ studentId, firstPeriod: '2027-02', lastPeriod: '2027-05' });
  const dueDates = async () =>
    (await school.org.api.read('/v1/invoices')).map(({ due_date }) => due_date).toSorted();
  assert.deepEqual(await dueDates(), ['2027-02-28']);
  await assert.rejects(
    school.plan({ studentId, firstPeriod: '2027-05', lastPeriod: '2027-06' }),
    /2027-05 is billed or planned/,
  );

  await moveTo('2027-03-21T02:59:00Z');
  assert.equal((await dueDates()).length, 1);
  clock.set('2028-01-01T00:00:00Z');
  await times(4, () => kermes.runJob('invoice-calendar'));
  await eventually(async () => (await dueDates()).length >= 4);
  assert.deepEqual(await dueDates(), ['2027-02-28', '2027-03-31', '2027-04-30', '2027-05-31']);
});

test('a gateway pays an invoice once; a second or a wrong payment is owed back', async () => {
  const school = await newSchool();
  const { noticeUrl } = await school.staff.run(CONNECT_GATEWAY, {
    input: { gateway: 'STRIPE', ...CREDENTIALS },
  });
  const id = await school.issue({ dueDate: '2027-02-19' });
  await fetch(`${(await school.read(id)).payment_url}/pay/stripe`, { redirect: 'manual' });
  const charge = stripe.checkouts.at(-1);
  assert.deepEqual([charge.amountCents, charge.currency], [102_333, 'BRL']);

  const details = () =>
    school.staff.run(
      'query ($id: ID!) { invoice(id: $id) { status owedBack { amountCents } movements { kind } } }',
      { id },
    );
  const after = (count) =>
    eventually(async () => (await details()).movements.length === count && details());
  await stripe.notify(noticeUrl, stripe.pay({ ...charge, amountCents: 500 }));
  assert.equal((await after(1)).status, 'OVERDUE');

  // It is confirmed a day later, at the amount of the day on which its page was opened.
  clock.advance(DAY);
  const paymentId = stripe.pay(charge);
  await times(2, () => stripe.notify(noticeUrl, paymentId));
  await after(2);
  await stripe.notify(noticeUrl, stripe.pay(charge));
  const { status, owedBack } = await after(3);
  assert.deepEqual([status, owedBack], ['PAID', [{ amountCents: 102_833 }]]);
  await school.org.do('settleOwedBack', id);
  assert.deepEqual(
    [(await after(4)).owedBack, await school.eventsOf(id)],
    [[], ['created', 'overdue', 'paid']],
  );
});

test('a payer is an adult with a valid CPF of their own', async () => {
  const school = await newSchool();
  const [document, childCpf] = [newCpf(), newCpf()];
  await school.enrol({ document }, { document: childCpf, birthDate: '2019-05-05' });
  await assert.rejects(school.enrol({ document: '111.111.111-11' }), /must be a valid CPF/);
  await assert.rejects(school.enrol({ document }), /belongs to another payer/);
  await assert.rejects(school.enrol({ document: childCpf }), /not known to be an adult/);
  await assert.rejects(school.enrol({}, { document }), /not known to be an adult/);
  await assert.rejects(school.enrol({ birthDate: '2009-03-02' }), /must be that of an adult/);
  await assert.rejects(school.enrol({ name: 'Ana (mãe do Aluno)' }), /must be only a name/);
  const own = newCpf();
  await school.enrol({ document: own }, { document: own, birthDate: '2009-03-01' });
});

test('an import is all or nothing, and a file that is sent twice bills nobody twice', async () => {
  const school = await newSchool();
  const cpfWithZero = newCpf();
  const header = 'Responsável;CPF;Aluno;Valor (R$);Vencimento;Situação\n';
  const file = `Cobranças de março\n\n${header}Ana Pagadora;${Number(cpfWithZero)};Aluno Um;R$ 1.234,56;25/03/2027;em aberto
ANA PAGADORA;${cpfWithZero};aluno um;850;10/02/2027;pago\nAna Pagadora;${cpfWithZero};Aluno Dois;850;10/02/2027;cancelada\nTotal;;;2.934,56;;`;
  const summary = {
    invoices: 2,
    paidInvoices: 1,
    amountCents: 208_456,
    newPayers: 1,
    newStudents: 1,
    alreadyStored: 0,
    skippedRows: 2,
  };

  const bad = await school.import(
    `${file}\nOutra Pessoa;${cpfWithZero};;10;25/03/2027;\nBia;123;;1.500;30/02/2027;`,
  );
  assert.deepEqual(
    bad.problems.map(({ row, column }) => `${row} ${column}`),
    ['8 payer', '9 document', '9 amount', '9 dueDate'],
  );
  assert.deepEqual((await school.import(file, { dryRun: true })).summary, summary);
  assert.deepEqual(await school.org.api.read('/v1/invoices'), []);

  assert.deepEqual((await school.import(file)).summary, summary);
  const stored = await school.org.api.read('/v1/invoices?include=payer_pii&due_to=2027-02-28');
  assert.deepEqual(
    stored.map(({ status, payer }) => [status, payer.document]),
    [['paid', cpfWithZero]],
  );

  const { url } = await school.staff.run(
    'mutation { createInvoiceExport(include: [PAYER_PII], revealStudents: true) { url } }',
  );
  const exported = await (await fetch(url)).text();
  assert.ok(exported.includes(`=""${cpfWithZero}""`));
  for (const again of [file, exported])
    assert.equal((await school.import(again)).summary.alreadyStored, 2);
});
