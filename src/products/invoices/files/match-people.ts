import { indexBy } from '../../../kernel/collections.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { ValidationError } from '../../../kernel/errors.ts';
import { simplify } from '../../../platform/spreadsheets/table.ts';
import { Invoice } from '../invoices/invoice.entity.ts';
import { Payer } from '../people/payer.entity.ts';
import { newPayer } from '../people/payers.ts';
import { latestAdultBirthDate, lockPeople } from '../people/person-rules.ts';
import { Student } from '../people/student.entity.ts';
import { newStudent } from '../people/students.ts';
import { invoiceFileProblems } from '../problems/invoice-file-problems.ts';
import { invoiceProblems } from '../problems/invoice-problems.ts';
import type { InvoiceRow } from './read-invoices.ts';

/** The people that a file names: those who are stored already, and those who are new. */
export class People {
  readonly newPayers: Payer[] = [];
  readonly newStudents: Student[] = [];
  readonly #payers: Map<string | null, Payer>;
  readonly #students: Map<string, Student>;
  /** CPFs of students who are not known to be adults. */
  readonly #minors: Set<string | null>;

  private constructor(payers: Payer[], students: Student[], minors: Set<string | null>) {
    this.#payers = indexBy(payers, ({ document }) => document);
    this.#students = indexBy(students, ({ payerId, searchName }) => `${payerId} ${searchName}`);
    this.#minors = minors;
  }

  static async lock(tx: Transaction, rows: InvoiceRow[]): Promise<People> {
    await lockPeople(tx);
    const documents = [
      ...new Set(rows.flatMap(({ payer, student }) => [payer.document, student?.document ?? ''])),
    ];
    const people = tx.db.kysely({ Payer, Student });
    const payers = await people
      .selectFrom('Payer')
      .selectAll()
      .where((eb) => eb('document', '=', eb.fn.any(eb.val(documents))))
      .execute();
    const payerIds = payers.map(({ id }) => id);
    const students = await people
      .selectFrom('Student')
      .selectAll()
      .where((eb) =>
        eb.or([
          eb('payerId', '=', eb.fn.any(eb.val(payerIds))),
          eb('document', '=', eb.fn.any(eb.val(documents))),
        ]),
      )
      .execute();
    const adultsBornBy = latestAdultBirthDate(tx);
    const minors = [...students, ...rows.flatMap(({ student }) => student ?? [])].filter(
      ({ document, birthDate }) => document && !(birthDate && birthDate <= adultsBornBy),
    );
    return new People(payers, students, new Set(minors.map(({ document }) => document)));
  }

  /** A payer is known by the CPF, and a student by the name under that payer. Stored details are kept. */
  of(tx: Transaction, row: InvoiceRow): Pick<Invoice, 'payerId' | 'studentId'> {
    if (this.#minors.has(row.payer.document))
      throw new ValidationError({ document: invoiceProblems.sharedWithMinor() });
    const studentCpf = row.student?.document;
    if (studentCpf && this.#minors.has(studentCpf) && this.#payers.has(studentCpf)) {
      throw new ValidationError({ studentDocument: invoiceProblems.sharedWithMinor() });
    }

    const payer = this.#payers.getOrInsertComputed(row.payer.document, () =>
      added(this.newPayers, newPayer(tx, row.payer)),
    );
    if (payer.searchName !== simplify(row.payer.name)) {
      throw new ValidationError({
        payer: invoiceFileProblems.otherName(),
      });
    }
    const given = row.student;
    const student =
      given &&
      this.#students.getOrInsertComputed(`${payer.id} ${simplify(given.name)}`, () =>
        added(this.newStudents, newStudent(tx, { ...given, payerId: payer.id })),
      );
    return { payerId: payer.id, studentId: student?.id ?? null };
  }
}

function added<Person>(list: Person[], person: Person): Person {
  list.push(person);
  return person;
}
