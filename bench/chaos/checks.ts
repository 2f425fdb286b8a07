import assert from 'node:assert/strict';
import { MINUTE } from '../../src/kernel/clock.ts';
import { present } from '../../src/kernel/collections.ts';
import { Database } from '../../src/kernel/database/database.ts';
import type { Sql } from '../../src/kernel/database/sql.ts';
import { sql } from '../../src/kernel/database/sql.ts';
import type { Journal } from './clients.ts';
import { KEY_LIMIT } from './clients.ts';

interface Evidence {
  db: Database;
  journal: Journal;
  received: Set<string>;
}

interface Invariant {
  violations(evidence: Evidence): Promise<number> | number;
  /** Breaks it, in a copy of the evidence and a transaction that is rolled back. */
  plant(evidence: Evidence): unknown;
}

async function count({ db }: Evidence, rows: Sql): Promise<number> {
  const [found] = await db.sql.query<{ count: number }>(sql`select count(*) from (${rows}) found`);
  return present(found).count;
}

/** The rows that one has more often than the other. */
function difference(one: Sql, other: Sql): Sql {
  return sql`((${one}) except all (${other})) union all ((${other}) except all (${one}))`;
}

const PAID = sql`from orders where status = 'paid'`;

const INVARIANTS: Record<string, Invariant> = {
  'every acknowledged order exists once, as it was told': {
    violations: (evidence) =>
      count(
        evidence,
        difference(
          sql`select id, 'benchmark-' || serial, numbers, "isPaid" from json_to_recordset(${JSON.stringify(evidence.journal.orders)})
              as told(id uuid, serial int, numbers int[], "isPaid" bool)`,
          sql`select id, idempotency_key, numbers, status = 'paid' from orders`,
        ),
      ),
    plant: ({ db }) =>
      db.sql.query(
        sql`update orders set status = 'pending' where id = (select id ${PAID} limit 1)`,
      ),
  },
  'no number is sold twice': {
    violations: (evidence) =>
      count(
        evidence,
        sql`select from orders, unnest(numbers) n group by raffle_id, n having count(*) > 1`,
      ),
    plant: ({ db }) =>
      db.sql.query(
        sql`update orders set numbers = '{1}' where id in (select id from orders order by raffle_id limit 2)`,
      ),
  },
  'every payment is in the ledger once': {
    violations: (evidence) =>
      count(
        evidence,
        difference(
          sql`select id, total_cents ${PAID}`,
          sql`select subject_id, amount_cents from money_movements`,
        ),
      ),
    plant: ({ db }) =>
      db.sql.query(sql`update orders set total_cents = 1 where id = (select id ${PAID} limit 1)`),
  },
  'every fact has one event': {
    violations: (evidence) =>
      count(
        evidence,
        difference(
          sql`select 'order.created', id from orders union all select unnest('{payment.confirmed,ticket.issued}'::text[]), id ${PAID}`,
          sql`select type, (body::json #>> '{data,order,id}')::uuid from events`,
        ),
      ),
    plant: ({ db }) =>
      db.sql.query(sql`delete from events where id = (select id from events limit 1)`),
  },
  'every event reached its endpoint': {
    violations: (evidence) =>
      count(
        evidence,
        sql`select id from events except select unnest(${[...evidence.received]}::text[])`,
      ),
    plant: ({ received }) => received.delete(present([...received][0])),
  },
  'nothing is stuck': {
    violations: (evidence) =>
      count(
        evidence,
        sql`
        select from webhook_deliveries where status <> 'succeeded'
        union all select from pgboss.job where state < 'active' and start_after < now() - interval '1 minute'`,
      ),
    plant: ({ db }) =>
      db.sql.query(
        sql`update webhook_deliveries set status = 'delivering' where id = (select id from webhook_deliveries limit 1)`,
      ),
  },
  'no key passed its limit while PostgreSQL stayed up': {
    violations: ({ journal: { admitted } }) =>
      admitted.filter((first) => {
        const withinMinute = admitted.filter(
          ({ era, sentAt, answeredAt }) =>
            era === first.era && sentAt >= first.sentAt && answeredAt < first.sentAt + MINUTE,
        );
        return withinMinute.length > KEY_LIMIT;
      }).length,
    plant: ({ journal }) => journal.admitted.push(...journal.admitted),
  },
};

/** Prints each invariant, after showing that its check catches a planted fault. */
export async function checkInvariants(evidence: Evidence): Promise<boolean> {
  let allHold = true;
  for (const [name, invariant] of Object.entries(INVARIANTS)) {
    const violations = await invariant.violations(evidence);
    assert.ok(
      (await violationsWhenPlanted(invariant, evidence)) > 0,
      `The check that ${name} misses a planted fault.`,
    );
    console.log(violations === 0 ? `ok ${name}` : `FAILED ${name}: ${violations} violations`);
    allHold &&= violations === 0;
  }
  return allHold;
}

function violationsWhenPlanted(
  invariant: Invariant,
  { db: outside, ...told }: Evidence,
): Promise<number> {
  return outside.begin(async (db) => {
    const copy = { ...structuredClone(told), db };
    await db.sql.query(sql`savepoint planted`);
    await invariant.plant(copy);
    const violations = await invariant.violations(copy);
    await db.sql.query(sql`rollback to planted`);
    return violations;
  });
}
