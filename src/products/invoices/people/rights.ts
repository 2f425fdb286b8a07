import { now } from '../../../kernel/clock.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { findOwned, lockOwned } from '../../../kernel/database/tenant-owned.ts';
import type { AccessReportPayload } from '../../../platform/privacy/access-report.ts';
import { readsOf, reportHeading, webhooksAbout } from '../../../platform/privacy/access-report.ts';
import { logDisclosures } from '../../../platform/privacy/disclosures.ts';
import { erasePerson } from '../../../platform/privacy/erase-person.ts';
import { HeldData } from '../../../platform/privacy/held-data.ts';
import { Invoice } from '../invoices/invoice.entity.ts';
import { endPlans } from '../plans/issue-tuition.ts';
import { PAYER, Payer } from './payer.entity.ts';
import { lockPeople } from './person-rules.ts';
import { Student, STUDENT } from './student.entity.ts';

/** All that is held about a payer and their students, who read it and where it went. It counts as a read. */
export async function payerAccessReport(tx: Transaction, id: string): Promise<AccessReportPayload> {
  const payer = await findOwned(tx, Payer, id);
  const students = await studentsOf(tx, payer);
  const via = 'createPayerAccessReport';
  await logDisclosures(tx, [
    { personKind: PAYER, personId: payer.id, via },
    ...students.map((student) => ({ personKind: STUDENT, personId: student.id, via })),
  ]);

  const held = await HeldData.about(tx, PAYER, payer.id);
  const report = {
    ...(await reportHeading(tx)),
    payer: { ...held.take(Payer)[0]?.personal, known_since: payer.createdAt },
    students: await Array.fromAsync(students, (student) => studentReport(tx, student)),
    invoices: held.take(Invoice).map(({ row, personal }) => ({ ...accountOf(row), ...personal })),
    ...held.rest(),
    reads: await readsOf(tx, payer.id),
    sent_to: await webhooksAbout(tx, payer.id),
  };
  return { id: payer.id, report };
}

async function studentReport(tx: Transaction, { id, payerId }: Student): Promise<object> {
  const held = await HeldData.about(tx, STUDENT, id);
  // What an earlier payer was billed is that payer's too, and is in their report.
  const invoices = held.take(Invoice).filter(({ row }) => row.payerId === payerId);
  return {
    ...held.take(Student)[0]?.personal,
    invoices: invoices.map(({ row, personal }) => ({ code: row.code, ...personal })),
    ...held.rest(),
    reads: await readsOf(tx, id),
  };
}

function accountOf(invoice: Invoice): object {
  return {
    code: invoice.code,
    kind: invoice.kind,
    status: invoice.status,
    due_date: invoice.dueDate,
    amount_cents: invoice.amountCents,
    paid_cents: invoice.paidCents,
    refunded_cents: invoice.refundedCents,
    currency: invoice.currency,
    paid_at: invoice.paidAt,
  };
}

/** Invoices and money stay. Their students stay too, until they get another payer or are erased. */
export async function erasePayer(tx: Transaction, id: string): Promise<Payer> {
  await lockPeople(tx);
  const payer = await lockOwned(tx, Payer, id);
  await tx.db.em.nativeUpdate(Invoice, { payerId: payer.id }, { updatedAt: now(tx.clock) });
  const studentIds = (await studentsOf(tx, payer)).map((student) => student.id);
  await endPlans(tx, studentIds);
  await erasePerson(tx, PAYER, payer.id);
  return findOwned(tx, Payer, id);
}

export async function eraseStudent(tx: Transaction, id: string): Promise<Student> {
  await lockPeople(tx);
  const student = await lockOwned(tx, Student, id);
  await endPlans(tx, [student.id]);
  await erasePerson(tx, STUDENT, student.id);
  return findOwned(tx, Student, id);
}

function studentsOf({ db }: Transaction, { id }: Payer): Promise<Student[]> {
  return db.em.find(Student, { payerId: id }, { orderBy: { createdAt: 'asc', id: 'asc' } });
}
