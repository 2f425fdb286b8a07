import assert from 'node:assert/strict';
import { test } from 'node:test';
import { transaction } from '../../../src/kernel/context.ts';
import { setUp } from '../../../src/platform/accounts/first-run.ts';
import { Client } from '../../support/client.ts';
import { bootKermes } from '../../support/kermes.ts';
import { assertWebhookDocumented } from '../../support/openapi.ts';
import { byId, CONFIRM, OPEN_AS_BUYER, SIGN_IN, tokenOf } from '../../support/organization.ts';
import { kermesCommand } from '../../support/processes.ts';
import { times } from '../../support/waiting.ts';

const kermes = await bootKermes();
const buyer = new Client(kermes.url);
const operator = new Client(kermes.url);
const account = { email: 'operator@example.com', password: 'a long password' };
const first = { name: 'First', country: 'BR' };
await transaction(
  kermes.operator,
  await setUp(kermes.operator, { name: 'Operator', ...account }, first),
);
await operator.run(SIGN_IN, { input: account });

const QUESTION = {
  category: 'BUYER_PAYMENT',
  subject: 'Ya pagué',
  message: 'Transferí ayer.\nGracias',
};
const UPDATE =
  'mutation ($input: UpdateSupportTicketInput!) { updateSupportTicket(input: $input) { ticket { status } } }';
const BUYER_REPLY =
  'mutation ($token: String!, $number: String!) { replyAsBuyer(token: $token, number: $number, message: "Sigue igual") { status messages { author } } }';
const AUDIT = '{ auditLog { nodes { action actorName byOperator subjectId details } } }';

async function changesIn(org) {
  const rows = await kermes.sql(
    "select body::json from events where tenant_id = $1 and type = 'support.ticket_updated' order by position",
    [org.id],
  );
  for (const { body } of rows) assertWebhookDocumented(body);
  return rows.map(({ body }) => body.data.change);
}

test("a buyer's ticket is answered, assigned, resolved and reopened, with an event for each change", async () => {
  const org = await kermes.newOrganization();
  const token = tokenOf(await org.reserve());
  const { number } = await buyer.run(OPEN_AS_BUYER, { token, input: QUESTION });
  assert.equal(number, 'T-000001');

  const inbox = (include) =>
    org.owner.run(
      `{ supportTickets(statuses: [OPEN], include: ${include}) { nodes { id subject messages { body } } } }`,
    );
  const [{ id, ...masked }] = (await inbox('[]')).nodes;
  assert.deepEqual(masked, { subject: '***', messages: [{ body: '***' }] });
  assert.equal((await inbox('[BUYER_PII]')).nodes[0].messages[0].body, QUESTION.message);

  const [staff, viewer] = [await org.addMember('STAFF'), await org.addMember('VIEWER')];
  assert.ok(
    (await staff.refusal(UPDATE, { input: { id, assigneeId: viewer.userId } })).details.fields
      .assigneeId,
  );
  await staff.run(
    'mutation ($id: ID!) { replyToSupportTicket(id: $id, message: "Listo") { ticket { id } } }',
    { id },
  );
  await staff.run(UPDATE, {
    input: { id, status: 'RESOLVED', priority: 'HIGH', assigneeId: staff.userId },
  });
  await staff.run(UPDATE, { input: { id, status: 'RESOLVED' } });
  assert.deepEqual(await buyer.run(BUYER_REPLY, { token, number }), {
    status: 'OPEN',
    messages: [{ author: 'BUYER' }, { author: 'ORGANIZATION' }, { author: 'BUYER' }],
  });
  await staff.run(UPDATE, { input: { id, status: 'CLOSED' } });
  assert.equal((await buyer.refusal(BUYER_REPLY, { token, number })).code, 'invalid_state');
  assert.deepEqual(await changesIn(org), [
    'created',
    'message_added',
    'status_changed',
    'priority_changed',
    'assigned',
    'message_added',
    'status_changed',
    'status_changed',
  ]);
});

test("a link opens only its own order's tickets, and only so many", async () => {
  const org = await kermes.newOrganization();
  const [mine, samePhone] = [tokenOf(await org.reserve()), tokenOf(await org.reserve())];
  const replies = await times(7, () =>
    buyer.graphql(OPEN_AS_BUYER, { token: mine, input: QUESTION }),
  );
  const outcomes = replies
    .map(({ data, code }) => code ?? data.openBuyerSupportTicket.number)
    .toSorted();
  assert.deepEqual(outcomes, [
    'T-000001',
    'T-000002',
    'T-000003',
    'T-000004',
    'T-000005',
    'rate_limited',
    'rate_limited',
  ]);

  const LIST = 'query ($token: String!) { buyerSupportTickets(token: $token) { number } }';
  assert.deepEqual(await buyer.run(LIST, { token: samePhone }), []);
  assert.equal(
    (await buyer.refusal(BUYER_REPLY, { token: samePhone, number: 'T-000001' })).code,
    'not_found',
  );
  assert.equal(
    (await buyer.refusal(LIST, { token: mine.slice(0, 32) + samePhone.slice(32) })).code,
    'not_found',
  );
});

test("the operator answers organizations, and cannot see buyers' tickets", async () => {
  const org = await kermes.newOrganization();
  const { ticket } = await org.owner.run(
    'mutation ($input: OpenSupportTicketInput!) { openSupportTicket(input: $input) { ticket { id } } }',
    {
      input: { category: 'BILLING', subject: 'Plan', message: 'More keys?' },
    },
  );
  const { nodes } = await operator.run('{ operatorTickets { nodes { id subject tenantName } } }');
  assert.deepEqual(
    nodes.map(({ id, subject }) => [id, subject]),
    [[ticket.id, 'Plan']],
  );

  const REPLY =
    'mutation ($id: ID!) { replyToOperatorTicket(id: $id, message: "Done") { ticket { messages { author body } } } }';
  assert.deepEqual((await operator.run(REPLY, ticket)).ticket.messages[1], {
    author: 'OPERATOR',
    body: 'Done',
  });
  const [ofBuyer] = await kermes.sql("select id from support_tickets where scope = 'buyer_org'");
  assert.equal((await operator.refusal(REPLY, ofBuyer)).code, 'not_found');
  assert.deepEqual(await changesIn(org), ['created', 'message_added']);
  assert.equal((await org.owner.run(AUDIT)).nodes[0].actorName, 'Operator');
});

test('the audit log has what members and the operator did, and not what failed', async () => {
  const org = await kermes.newOrganization();
  const raffleId = await org.openRaffle();
  const order = await org.buy({}, { raffleId });
  await org.owner.refusal(CONFIRM, order);
  await kermesCommand(['tenant', 'set', org.id, '--billing-restricted', 'on'], kermes.settings);
  await operator.run('mutation { setMaintenance(on: false) }');

  const { nodes } = await org.owner.run(AUDIT);
  assert.deepEqual(
    nodes.map(({ action, actorName, byOperator, subjectId }) => [
      action,
      actorName,
      byOperator,
      subjectId,
    ]),
    [
      ['administerTenant', null, true, org.id],
      ['confirmPayment', 'Demo owner', false, order.id],
      ['publishRaffle', 'Demo owner', false, raffleId],
      ['createRaffle', 'Demo owner', false, raffleId],
    ],
  );
  assert.deepEqual(nodes[3].details, {
    input: { title: '…', currency: 'MXN', priceCents: 2500, numberCount: 1000 },
  });
  const everywhere = await operator.run('{ operatorAuditLog(first: 2) { nodes { action } } }');
  assert.deepEqual(
    everywhere.nodes.map(({ action }) => action),
    ['setMaintenance', 'administerTenant'],
  );
  await assert.rejects(kermes.sql('delete from audit_entries'), /append-only/);

  await kermes.sql('alter table audit_entries add constraint broken check (false) not valid');
  assert.equal((await org.owner.refusal(byId('refundOrder'), order)).code, 'internal_error');
  assert.equal(await org.statusOf(order), 'paid', 'a change that cannot be logged does not happen');
});
