import { now } from '../../../kernel/clock.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { retryOnConflict } from '../../../kernel/database/database-errors.ts';
import type { EntityClass } from '../../../kernel/database/database.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { findOwned, lockOwned, updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { readsOf, webhooksAbout } from '../../../platform/privacy/access-report.ts';
import { logDisclosures } from '../../../platform/privacy/disclosures.ts';
import { ERASED } from '../../../platform/privacy/masks.ts';
import { currentTenant } from '../../../platform/tenants/current-tenant.ts';
import { endPlans } from '../plans/issue-tuition.ts';
import { PAYER, Payer } from './payer.entity.ts';
import { lockPeople } from './person-rules.ts';
import { Student, STUDENT } from './student.entity.ts';

/** All that is held about a payer and their students, who read it and where it went. It counts as a read. */
export function payerAccessReport(
  ctx: Context,
  id: string,
): Promise<{ id: string; report: object }> {
  return transaction(ctx, async (tx) => {
    const payer = await findOwned(tx, Payer, id);
    const students = await tx.db.select(
      Student,
      sql`where payer_id = ${payer.id} order by created_at`,
    );
    const via = 'createPayerAccessReport';
    await logDisclosures(tx, [
      { personKind: PAYER, personId: payer.id, via },
      ...students.map((student) => ({ personKind: STUDENT, personId: student.id, via })),
    ]);

    const ofStudents: object[] = [];
    for (const { id: studentId, name, document, birthDate: birth_date } of students) {
      ofStudents.push({ name, document, birth_date, reads: await readsOf(tx, studentId) });
    }
    const report = {
      organization: (await currentTenant(tx)).name,
      made_at: now(tx.clock),
      payer: {
        name: payer.name,
        document: payer.document,
        email: payer.email,
        known_since: payer.createdAt,
      },
      students: ofStudents,
      invoices: await tx.db.query<object>(sql`
        select code, kind, status, due_date, amount_cents, paid_cents, refunded_cents, currency, paid_at, note
        from invoices where payer_id = ${payer.id} order by created_at, id`),
      reads: await readsOf(tx, payer.id),
      sent_to: await webhooksAbout(tx, payer.id),
    };
    return { id: payer.id, report };
  });
}

/** Invoices and money stay. Their students stay too, until they get another payer or are erased. */
export function erasePayer(ctx: Context, id: string): Promise<Payer> {
  return erase(ctx, Payer, id, { email: null }, async (tx) => {
    await tx.db.query(
      sql`update invoices set note = null, updated_at = ${now(tx.clock)} where payer_id = ${id}`,
    );
    const students = await tx.db.em.find(Student, { payerId: id });
    await endPlans(
      tx,
      students.map((student) => student.id),
    );
  });
}

export function eraseStudent(ctx: Context, id: string): Promise<Student> {
  return erase(ctx, Student, id, { birthDate: null }, async (tx) => {
    await tx.db.query(sql`update invoices set note = null where student_id = ${id}`);
    await endPlans(tx, [id]);
  });
}

function erase<Person extends Payer | Student>(
  ctx: Context,
  entity: EntityClass<Person>,
  id: string,
  alsoForget: Partial<Person>,
  cleanUp: (tx: Transaction) => Promise<void>,
): Promise<Person> {
  // The job that issues tuition locks plans before people.
  return retryOnConflict(() =>
    transaction(ctx, async (tx) => {
      await lockPeople(tx);
      const person = await lockOwned(tx, entity, id);
      await updateOwned(tx, entity, [person], {
        name: ERASED,
        searchName: '',
        document: null,
        ...alsoForget,
      });
      await cleanUp(tx);
      return person;
    }),
  );
}
