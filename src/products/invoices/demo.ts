import { addMonths, monthOf } from '../../kernel/calendar.ts';
import type { Transaction } from '../../kernel/context.ts';
import { Invoice } from './invoices/invoice.entity.ts';
import { schoolToday } from './invoices/late-charges.ts';
import { payInvoice } from './payments/pay-invoice.ts';
import { createPayer } from './people/payers.ts';
import { createStudent } from './people/students.ts';
import { createTuitionPlan } from './plans/tuition-plans.ts';

/** Made up from repeated digits, with the check digits that they need. */
const SAMPLE_CPFS = ['11122233396', '22233344405', '33344455508'];

export async function seedHistory(tx: Transaction): Promise<void> {
  const thisMonth = monthOf(await schoolToday(tx));
  for (const [index, document] of SAMPLE_CPFS.entries()) {
    const letter = 'ABC'.charAt(index);
    const payer = await createPayer(tx, { name: `Responsável ${letter}`, document });
    const student = await createStudent(tx, { payerId: payer.id, name: `Aluno ${letter}` });
    await createTuitionPlan(tx, {
      studentId: student.id,
      amountCents: 85_000,
      dueDay: 10,
      daysAhead: 30,
      firstPeriod: addMonths(thisMonth, -4),
      lastPeriod: addMonths(thisMonth, 7),
    });

    const issued = await tx.db.em.find(
      Invoice,
      { payerId: payer.id },
      { orderBy: { dueDate: 'asc' } },
    );
    for (const { id, dueDate } of issued.slice(0, 4 - 2 * index))
      await payInvoice(tx, { id, paidOn: dueDate });
  }
}
