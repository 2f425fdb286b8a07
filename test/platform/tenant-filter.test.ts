import 'reflect-metadata';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import { systemContext, transaction } from '../../src/kernel/context.ts';
import { empty } from '../../src/kernel/database/sql.ts';
import { Order } from '../../src/products/raffles/orders/order.entity.ts';
import { Raffle } from '../../src/products/raffles/raffles/raffle.entity.ts';
import { bootKermes } from '../support/kermes.ts';
import { populate } from '../transport/populate.ts';

const kermes = await bootKermes();
const mine = await kermes.newOrganization();
const theirs = await kermes.newOrganization();
const myOrder = await mine.reserve();
const theirOrder = await theirs.reserve();
const ctx = systemContext(kermes.services, mine.id);

const idsOf = (rows) => rows.map(({ id }) => id).toSorted();
const bothOrders = idsOf([myOrder, theirOrder]);

const READS = {
  'the entity manager': (db) => db.em.findAll(Order),
  'a condition with "or"': (db) =>
    db.em.find(Order, { $or: [{ id: theirOrder.id }, { id: myOrder.id }] }),
  Kysely: (db) => db.kysely({ Order }).selectFrom('Order').select('id').execute(),
  'Kysely with "or"': (db) =>
    db
      .kysely({ Order })
      .selectFrom('Order as o')
      .select('o.id')
      .where((o) => o('id', '=', theirOrder.id).or('id', '=', myOrder.id))
      .execute(),
  'a join': (db) =>
    db
      .kysely({ Order, Raffle })
      .selectFrom('Raffle')
      .innerJoin('Order', (join) => join.onTrue())
      .select('Order.id')
      .distinct()
      .execute(),
  'a subquery of a common table expression': (db) =>
    db
      .kysely({ Order })
      .with('outer', (query) =>
        query.selectFrom(query.selectFrom('Order').select('id').as('inner')).select('id'),
      )
      .selectFrom('outer')
      .select('id')
      .execute(),
};

for (const [way, read] of Object.entries(READS)) {
  test(`${way} sees one tenant, unless it visibly asks for all`, async () => {
    assert.deepEqual(idsOf(await read(ctx.db)), [myOrder.id]);
    assert.deepEqual(idsOf(await transaction(ctx, (tx) => read(tx.db))), [myOrder.id]);
    assert.deepEqual(idsOf(await read(ctx.db.acrossTenants)), bothOrders);
    await assert.rejects(async () => read(kermes.operator.db), /belongs to tenants/);
  });
}

test("no write reaches another tenant's row", async () => {
  const { id } = theirOrder;
  const orders = ctx.db.kysely({ Order });
  assert.equal(await ctx.db.em.nativeUpdate(Order, { id }, { externalRef: 'taken' }), 0);
  assert.equal(await ctx.db.em.nativeDelete(Order, { id }), 0);
  const deleted = orders.deleteFrom('Order').where('id', '=', id).returning('id');
  assert.deepEqual(await deleted.execute(), []);
  const updated = orders.updateTable('Order').set({ externalRef: 'mine' }).returning('id');
  assert.deepEqual(idsOf(await updated.execute()), [myOrder.id]);
});

test('what is read after a write is never an earlier copy', async () => {
  await transaction(ctx, async ({ db }) => {
    await db.em.findOneOrFail(Order, { id: myOrder.id });
    await db.kysely({ Order }).updateTable('Order').set({ externalRef: 'new' }).execute();
    assert.equal((await db.em.findOneOrFail(Order, { id: myOrder.id })).externalRef, 'new');
  });
});

test('a transaction whose failure was swallowed does not pass for committed', async () => {
  const swallowing = transaction(ctx, async ({ db }) => {
    await db.em.findOne(Order, { id: 'not a UUID' }).catch(() => {});
  });
  await assert.rejects(swallowing, /rolled back/);
});

test('the entity manager, Kysely and hand-written SQL read every entity alike', async () => {
  const busy = await kermes.newOrganization();
  await populate(busy);
  const db = kermes.operator.db.acrossTenants;
  const inOrder = (rows) => rows.toSorted((a, b) => (inspect(a) < inspect(b) ? -1 : 1));
  for (const entity of kermes.services.catalog.entities) {
    const written = await db.sql.query(db.table(entity).select(empty));
    const shown = (row) =>
      Object.fromEntries(Object.keys(written[0]).map((key) => [key, row[key]]));
    const found = await db.em.findAll(entity);
    const selected = await db.kysely({}).selectFrom(entity.name).selectAll().execute();
    assert.deepEqual(inOrder(found.map(shown)), inOrder(written), entity.name);
    assert.deepEqual(inOrder(selected.map(shown)), inOrder(written), entity.name);
  }
});
