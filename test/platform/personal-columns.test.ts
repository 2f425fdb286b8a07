import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { test } from 'node:test';
import { Entity } from '@mikro-orm/decorators/legacy';
import { buildSchema } from 'graphql';
import { catalog } from '../../src/app.ts';
import { Pii } from '../../src/kernel/access/directives.ts';
import { systemContext } from '../../src/kernel/context.ts';
import { Column } from '../../src/kernel/database/columns.ts';
import { TenantOwned } from '../../src/kernel/database/tenant-owned.ts';
import { HeldData } from '../../src/platform/privacy/held-data.ts';
import { holdingsOf, personalColumnsOf } from '../../src/platform/privacy/personal-columns.ts';
import { checkPersonalData } from '../../src/transport/graphql/check-personal-data.ts';
import { Client } from '../support/client.ts';
import { bootKermes } from '../support/kermes.ts';
import { tokenOf } from '../support/organization.ts';
import { newCpf, School } from '../support/school.ts';

const kermes = await bootKermes();
const ASK = `mutation ($token: String!, $input: OpenSupportTicketInput!) {
  openBuyerSupportTicket(token: $token, input: $input) { subject } }`;

/** Every change that it sends has a key of its own, so its reply is stored. */
function keyed(client) {
  Object.defineProperty(client.headers, 'idempotency-key', { get: randomUUID, enumerable: true });
  return client;
}

async function newFamily(org, mark) {
  const school = new School(org);
  const payer = { name: `Ana ${mark}mae`, document: newCpf(), email: `${mark}@example.com` };
  const student = { name: `Bia ${mark}filha`, document: newCpf(), birthDate: '2017-11-29' };
  const { payerId, studentId } = await school.enrol(payer, student);
  await school.issue({ studentId, note: `${mark}nota` });
  return {
    payerId,
    studentId,
    report: () =>
      org.owner.run('mutation ($id: ID!) { createPayerAccessReport(id: $id) { report } }', {
        id: payerId,
      }),
    async exportUrl(isRevealed) {
      const args = isRevealed ? '(include: [PAYER_PII], revealStudents: true)' : '';
      return (await org.owner.run(`mutation { createInvoiceExport${args} { url } }`)).url;
    },
  };
}

/** For each kind of person: one with something in every marked column, and what can be done about them. */
const PEOPLE = {
  async buyer(org) {
    const order = await org.buy({
      buyer_name: 'Ana Zzbuyer',
      buyer_email: 'zzbuyer@example.com',
      buyer_phone: '9813579246',
      external_ref: 'zzbuyer-ref',
    });
    const visitor = new Client(kermes.url);
    visitor.headers = {};
    await keyed(visitor).run(ASK, {
      token: tokenOf(order),
      input: { category: 'OTHER', subject: 'Zzbuyer asks', message: 'Zzbuyer writes' },
    });
    const [{ id }] = await kermes.sql('select buyer_id as id from orders where id = $1', [
      order.id,
    ]);
    const about = (mutation, field) => () =>
      org.owner.run(`mutation { ${mutation}(buyer: { orderId: "${order.id}" }) { ${field} } }`);
    return {
      id,
      report: about('createBuyerAccessReport', 'report'),
      erase: about('eraseBuyer', 'ordersChanged'),
      exportUrl: (isRevealed) => org.exportUrl('ORDERS', null, isRevealed ? ['BUYER_PII'] : []),
      notInExports: ['SupportTicket', 'SupportMessage'],
    };
  },
  async payer(org) {
    const family = await newFamily(org, 'zzpayer');
    return { ...family, id: family.payerId, erase: () => org.do('erasePayer', family.payerId) };
  },
  async student(org) {
    const family = await newFamily(org, 'zzstudent');
    await kermes.sql("update students set birth_date = '2016-10-27' where id = $1", [
      family.studentId,
    ]);
    const erase = () => org.do('eraseStudent', family.studentId);
    return { ...family, id: family.studentId, erase };
  },
};

async function storedValues(org, kind, id) {
  const { db } = systemContext(kermes.services, org.id);
  const values = [];
  for (const { entity, by, columns } of holdingsOf(catalog.entities, kind)) {
    const populate = columns.map(({ property }) => property);
    const [row] = await db.em.find(entity, { [by]: id }, { populate });
    assert.ok(row, `the sample ${kind} needs a ${entity.name}`);
    for (const column of columns) {
      const label = `${entity.name}.${column.property}`;
      values.push({ ...column, label, table: entity.name, value: row[column.property] });
    }
  }
  return values;
}

/** Stored replies are sealed, so they are opened first. */
async function placesOf(texts) {
  const places = [];
  const holds = (content) => texts.some((text) => JSON.stringify(content).includes(text));
  const tables = await kermes.sql(
    "select schemaname || '.' || tablename as name from pg_tables where schemaname in ('public', 'pgboss')",
  );
  for (const { name } of tables) {
    if (holds(await kermes.sql(`select r::text from ${name} r`))) places.push(name);
  }
  const replies = await kermes.sql('select * from keyed_requests where sealed_result is not null');
  if (holds(replies.map((row) => kermes.services.keyring.unseal(row.sealed_result, row.id))))
    places.push('stored replies');
  return places;
}

const kinds = new Set(catalog.entities.flatMap(personalColumnsOf).map(({ of }) => of));

for (const kind of kinds) {
  test(`every column of a ${kind} is reported, masked or logged in exports, and erased from the whole database`, async () => {
    const org = await kermes.newOrganization();
    keyed(org.owner);
    const person = await PEOPLE[kind](org);
    const stored = await storedValues(org, kind, person.id);
    for (const { label, value, erasedTo } of stored)
      assert.ok(value && value !== erasedTo, `the sample needs a value in ${label}`);

    const report = JSON.stringify(await person.report());
    for (const { label, name, value, isDerived } of stored)
      assert.equal(report.includes(`"${name}":${JSON.stringify(value)}`), !isDerived, label);

    const download = async (isRevealed) => (await fetch(await person.exportUrl(isRevealed))).text();
    const logged = () =>
      kermes.sql("select person_kind from pii_access_log where person_id = $1 and via = 'export'", [
        person.id,
      ]);
    const masked = await download(false);
    assert.deepEqual(await logged(), []);
    const revealed = await download(true);
    assert.deepEqual(await logged(), [{ person_kind: kind }]);
    for (const { label, table, value, isNotExported } of stored.filter(({ mask }) => mask)) {
      const isExported = !isNotExported && !person.notInExports?.includes(table);
      assert.deepEqual(
        [masked.includes(value), revealed.includes(value)],
        [false, isExported],
        label,
      );
    }

    const texts = stored.map(({ value }) => value).filter((value) => typeof value === 'string');
    assert.ok((await placesOf(texts)).includes('stored replies'));
    await person.erase();
    for (const { label, value, erasedTo } of await storedValues(org, kind, person.id))
      assert.equal(value, erasedTo, label);
    assert.deepEqual(await placesOf(texts), []);
  });
}

test('a table that a report does not know gets a section of its own', async () => {
  const org = await kermes.newOrganization();
  const { payerId } = await newFamily(org, 'zzother');
  const held = await HeldData.about(systemContext(kermes.services, org.id), 'payer', payerId);
  assert.equal(held.rest().invoice[0].note, 'zzothernota');
});

test("an erasure forgets its own organization's replies, and their repeats say so", async () => {
  const [org, other] = [await kermes.newOrganization(), await kermes.newOrganization()];
  const question = { category: 'OTHER', subject: 'Hola', message: 'Hola' };
  const order = await org.reserve();
  const ask = { token: tokenOf(order), input: question };
  const visitor = new Client(kermes.url);
  visitor.headers = { 'idempotency-key': randomUUID() };
  await visitor.run(ASK, ask);
  const erase = ({ owner }, { id }) =>
    owner.run(`mutation { eraseBuyer(buyer: { orderId: "${id}" }) { ordersChanged } }`);

  await erase(other, await other.reserve());
  assert.deepEqual(await visitor.run(ASK, ask), { subject: 'Hola' });

  org.owner.headers['idempotency-key'] = randomUUID();
  assert.deepEqual(await erase(org, order), { ordersChanged: 1 });
  assert.deepEqual(await erase(org, order), { ordersChanged: 1 });
  const { code, text } = await visitor.graphql(ASK, ask);
  assert.equal(code, 'conflict');
  assert.match(text, /personal data has been erased/);
});

test('start-up fails if a field and its column disagree, or a mark cannot be honoured', () => {
  const check = (types) => () =>
    checkPersonalData(buildSchema(types, { assumeValidSDL: true }), catalog.entities);
  assert.doesNotThrow(check('type View { email: String @pii(mask: EMAIL, of: "buyer") }'));
  assert.throws(
    check('type View { email: String @pii(mask: TEXT, of: "buyer") }'),
    /View\.email has the mask text/,
  );
  assert.throws(
    check('type View { city: String @pii(mask: TEXT, of: "buyer") }'),
    /no stored city/,
  );
  assert.throws(
    check('type Order { buyerName: String }'),
    /Order\.buyerName is stored with a mask/,
  );
  assert.throws(check('type Invoice { note: String }'), /Invoice\.note is stored with a mask/);

  class Visit extends TenantOwned {}
  Column.integer()(Visit.prototype, 'age');
  Pii({ mask: 'text', of: 'buyer' })(Visit.prototype, 'age');
  Entity()(Visit);
  assert.throws(() => personalColumnsOf(Visit), /Visit\.age cannot be null/);
});
