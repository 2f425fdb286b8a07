import assert from 'node:assert/strict';
import { test } from 'node:test';
import { getNamedType, isLeafType } from 'graphql';
import { rootFields, schema, selectEverything } from '../../../scripts/samples.ts';
import { v1 } from '../../../src/platform/keys/v1.ts';
import { enrich } from '../../../src/platform/webhooks/consent/enrich.ts';
import { WebhookEndpoint } from '../../../src/platform/webhooks/endpoints/endpoint.entity.ts';
import { compileRoutes } from '../../../src/transport/rest/compile-route.ts';
import { assertError, Client } from '../../support/client.ts';
import { bootKermes, MovableClock } from '../../support/kermes.ts';
import { assertWebhookDocumented } from '../../support/openapi.ts';
import { newCpf, School } from '../../support/school.ts';
import { CONNECT_GATEWAY, CREDENTIALS, stripeStandIn } from '../../support/stand-ins.ts';
import { verifiesAppmaxedu } from '../../support/verifiers.ts';
import { eventually, times } from '../../support/waiting.ts';
import { RESEND, skipTo, subscribe, UPDATE } from '../../support/webhooks.ts';

const clock = new MovableClock();
const stripe = await stripeStandIn(clock);
const kermes = await bootKermes({ role: 'all', clock, env: { KERMES_STRIPE_URL: stripe.origin } });
const ACCEPT_AGREEMENT =
  'mutation ($input: AcceptDataAgreementInput!) { acceptDataAgreement(input: $input) { endpoint { isEnriched } } }';
const WITHDRAW =
  'mutation ($id: ID!) { withdrawDataAgreement(endpointId: $id) { endpoint { isEnriched } } }';
const REPORT = 'mutation ($id: ID!) { createPayerAccessReport(id: $id) { report } }';

async function schoolWithConsent(more = {}) {
  const org = await kermes.newOrganization();
  const hook = await subscribe(kermes, org, { product: 'INVOICES', ...more });
  const input = { endpointId: hook.id, version: '2027-01', url: hook.receiver.url };
  assert.equal((await org.owner.run(ACCEPT_AGREEMENT, { input })).endpoint.isEnriched, true);
  return { org, hook, input, school: new School(org) };
}

test("the payer's data goes only to an endpoint with consent, is logged first, and is stored nowhere", async () => {
  const { org, hook, school, input } = await schoolWithConsent();
  const plain = await subscribe(kermes, org, { product: 'INVOICES' });
  const { payerId, studentId, document } = await school.enrol({ name: 'Marcada Pagadora' });
  const loggedOnArrival = [];
  hook.receiver.respond = async (response, { raw, body }) => {
    const log = await kermes.sql('select via from pii_access_log where person_id = $1', [payerId]);
    if (body.data.payer_name) loggedOnArrival.push(log.some(({ via }) => via === body.event));
    response.end(raw);
  };
  const id = await school.issue({ studentId });
  await school.pay(id);
  await school.refund(id, 1);

  const requests = await hook.receiver.received(3);
  for (const request of requests) {
    assert.ok(verifiesAppmaxedu(request, hook.secret));
    assertWebhookDocumented(request.body);
    const { payer_document, payer_email, payer_name } = request.body.data;
    const expected =
      request.body.event === 'invoice.created'
        ? [undefined, undefined, undefined]
        : [document, 'ana@example.com', 'Marcada Pagadora'];
    assert.deepEqual([payer_document, payer_email, payer_name], expected);
  }
  assert.ok((await plain.receiver.received(3)).every(({ raw }) => !raw.includes(document)));

  await eventually(async () => (await hook.deliveries('SUCCEEDED')).length === 3);
  assert.deepEqual(loggedOnArrival, [true, true]);
  const excerpts = (await hook.deliveries()).map(
    ({ attempts }) => attempts[0].responseExcerpt !== null,
  );
  assert.deepEqual(excerpts, [false, false, true]);
  for (const table of [
    'events',
    'webhook_attempts',
    'webhook_deliveries',
    'audit_entries',
    'pgboss.job',
  ]) {
    assert.deepEqual(
      await kermes.sql(`select 1 from ${table} r where r::text ~ $1`, [`${document}|Marcada`]),
      [],
      table,
    );
  }

  const { report } = await org.owner.run(REPORT, { id: payerId });
  assert.deepEqual(report.sent_to.map(({ event }) => event).toSorted(), [
    'invoice.paid',
    'invoice.refunded',
  ]);
  const { consents } = await org.owner.run(
    'query ($id: ID!) { webhookEndpoint(id: $id) { consents { acceptedBy version } } }',
    hook,
  );
  assert.deepEqual(consents, [{ acceptedBy: 'Demo owner', version: '2027-01' }]);
  assert.equal(
    (await org.owner.refusal(ACCEPT_AGREEMENT, { input: { ...input, version: 'old' } })).code,
    'validation_failed',
  );
  assert.equal(
    (await org.owner.refusal(RESEND, (await hook.deliveries())[0])).code,
    'invalid_state',
  );
});

const ENDINGS = {
  withdrawal: ({ org, hook }) => org.owner.run(WITHDRAW, hook),
  erasure: ({ org }, payerId) => org.do('erasePayer', payerId),
  async 'a changed URL'({ org, hook }) {
    await org.owner.run(UPDATE, { input: { id: hook.id, url: `${hook.receiver.url}/new` } });
    await eventually(async () => (await hook.state()).status === 'ACTIVE');
  },
};

for (const [name, end] of Object.entries(ENDINGS)) {
  test(`${name} stops the payer's data for a delivery that is tried again`, async () => {
    const setting = await schoolWithConsent({ eventTypes: ['invoice.paid'] });
    const { org, hook, school } = setting;
    const { payerId, studentId } = await school.enrol();
    hook.receiver.answerWith(500);
    await school.pay(await school.issue({ studentId }));
    const failed = await hook.afterAttempt(1);

    hook.receiver.answerWith(204);
    await end(setting, payerId);
    await (name === 'erasure'
      ? org.owner.run(RESEND, failed)
      : skipTo(kermes, failed.nextAttemptAt));
    await hook.afterAttempt(2);
    const paid = hook.receiver.requests.filter(({ body }) => body.event === 'invoice.paid');
    assert.deepEqual(
      paid.map(({ body }) => 'payer_name' in body.data),
      [true, false],
    );
  });
}

test('a consent that ends after a delivery was claimed still stops it, and so does a failing log', async () => {
  const { org, hook, school } = await schoolWithConsent({ eventTypes: ['invoice.cancelled'] });
  const { payerId } = await school.enrol();
  const endpoint = await kermes.services.db
    .forTenant(org.id)
    .em.findOne(WebhookEndpoint, { id: hook.id });
  const claimed = { endpoint, claim: { eventType: 'invoice.paid', deliveryId: 'delivery' } };
  const send = () =>
    enrich(kermes.services, claimed, JSON.stringify({ data: { payer_id: payerId } }));
  assert.match(await send(), /Ana Pagadora/);

  await kermes.sql(
    "alter table pii_access_log add constraint broken check (via <> 'invoice.paid') not valid",
  );
  await assert.rejects(send());
  await kermes.sql('alter table pii_access_log drop constraint broken');
  await org.owner.run(WITHDRAW, hook);
  assert.equal(await send(), null);
});

test("a student's data leaves through no key, webhook, Pix code, link or gateway", async () => {
  const { org, hook, school } = await schoolWithConsent();
  await school.usePix();
  await org.owner.run(CONNECT_GATEWAY, { input: { gateway: 'STRIPE', ...CREDENTIALS } });
  const marks = { name: 'Zzmarcado Menor', document: newCpf(), birthDate: '2019-07-23' };
  const { studentId } = await school.enrol({}, marks);
  const note = Object.values(marks).join(' ');
  const [paid, open, cancelled] = await times(3, () =>
    school.issue({ studentId, note, dueDate: '2026-01-10' }),
  );
  await school.update(paid, { amountCents: 5000, note });
  await school.pay(paid);
  await school.refund(paid);
  await org.do('cancelInvoice', cancelled);
  const { payment_url } = await school.read(open);
  await fetch(`${payment_url}/pay/stripe`, { redirect: 'manual' });

  const outputs = [...(await hook.receiver.received(10)), ...stripe.requests].map(({ raw }) =>
    raw.toString(),
  );
  for (const path of [
    '/v1/invoices?include=payer_pii',
    `/v1/invoices/${open}`,
    '/v1/events?limit=100',
  ]) {
    outputs.push(JSON.stringify(await org.api.read(path)));
  }
  const link = rootFields.find(({ name }) => name === 'payerInvoice');
  const onPage = link.documentWith(selectEverything(link.field.type, 2));
  outputs.push(
    JSON.stringify(
      await new Client(kermes.url).run(onPage, { token: payment_url.split('/').at(-1) }),
    ),
  );

  // Every path of the schema by itself, since one refusal would hide the rest of a reply.
  const pathsFrom = (type, depth) =>
    Object.values(getNamedType(type).getFields()).flatMap((field) => {
      if (isLeafType(getNamedType(field.type))) return [field.name];
      return depth > 0
        ? pathsFrom(field.type, depth - 1).map((below) => `${field.name} { ${below} }`)
        : [];
    });
  const query = (path, more = '') =>
    `{ invoice(id: "${open}", include: [PAYER_PII] ${more}) { ${path} } }`;
  for (const path of pathsFrom(schema.getType('Invoice'), 2))
    outputs.push((await org.api.graphql(query(path))).text);
  assert.equal((await org.api.graphql(query('id', 'revealStudents: true'))).code, 'forbidden');

  const isMarked = (text) => /Zzmarcado|2019-07-23/.test(text) || text.includes(marks.document);
  assert.deepEqual([...outputs, ...kermes.logs].filter(isMarked), []);
  assert.ok(stripe.requests.length > 0 && outputs.some((text) => text.includes('Ana Pagadora')));
  const forStaff = await org.owner.run(
    query('student { name document birthDate }', 'revealStudents: true'),
  );
  assert.deepEqual(forStaff.student, marks);
  assert.equal((await org.owner.run(query('student { birthDate }'))).student.birthDate, '***');
  assert.deepEqual(
    await kermes.sql("select 1 from audit_entries r where r::text ~ 'Zzmarcado|2019-07-23'"),
    [],
  );
});

test('start-up fails on a route that selects a confined field', () => {
  const route = {
    surface: v1,
    method: 'GET',
    path: '/x',
    data: 'invoice',
    operation: 'query X($id: ID!) { invoice(id: $id) { note } }',
  };
  assert.throws(() => compileRoutes(schema, { routes: [route] }, v1), /Invoice\.note is @confined/);
});

test('payers are masked unless asked for, and a search needs the reveal', async () => {
  const school = new School(await kermes.newOrganization());
  const { studentId, document, payerId } = await school.enrol({}, { name: 'João Aluno' });
  const { payer, pii_included } = await school.read(await school.issue({ studentId }));
  assert.deepEqual(
    [payer, pii_included],
    [{ name: 'Ana P.', document: `*********${document.slice(-2)}`, email: 'a***@e***.com' }, false],
  );
  const reader = await school.org.createKey(['invoices:read']);
  assertError(await reader.get('/v1/invoices?include=payer_pii'), 403, 'insufficient_scope');

  assert.equal(
    (await school.staff.refusal('{ payers(search: "joao") { nodes { id } } }')).code,
    'validation_failed',
  );
  const found = await school.staff.run(
    '{ payers(search: "joao", include: [PAYER_PII], revealStudents: true) { nodes { id } } }',
  );
  assert.deepEqual(found.nodes, [{ id: payerId }]);
  assert.equal((await school.staff.run(REPORT, { id: payerId })).report.reads[0].via, 'payers');
});
