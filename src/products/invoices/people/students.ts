import { Field, ID, InputType } from 'type-graphql';
import { z } from 'zod';
import { withoutUndefined } from '../../../kernel/collections.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { lockOwned, newOwned, updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { Day } from '../../../kernel/graphql/scalars.ts';
import { loaderById } from '../../../kernel/loader.ts';
import { line, says, validate } from '../../../kernel/validation.ts';
import { simplify } from '../../../platform/spreadsheets/table.ts';
import { fieldProblems } from '../../../wording/field-problems.ts';
import { Payer } from './payer.entity.ts';
import { holdKnown, requireKnown } from './payers.ts';
import { birthDate, cpf, lockPeople, requireNoMinorPayer } from './person-rules.ts';
import { Student } from './student.entity.ts';

@InputType({ description: 'A field that is left out keeps its value.' })
export class StudentInput {
  @Field(() => ID, { ...nullable, description: 'Invoices that were issued keep their payer.' })
  payerId?: string;

  @Field(() => String, nullable)
  name?: string;

  @Field(() => String, { ...nullable, description: 'The CPF.' })
  document?: string | null;

  @Field(() => Day, nullable)
  birthDate?: string | null;
}

type Details = Pick<Student, 'payerId' | 'name'> & Partial<Pick<Student, 'document' | 'birthDate'>>;

export const loadStudent = loaderById(Student);

function check(ctx: Context, input: StudentInput): Details {
  const rules = z.object({
    payerId: z.string(says(fieldProblems.required())),
    name: line(120),
    document: cpf.nullish(),
    birthDate: birthDate(ctx).nullish(),
  });
  return validate(rules, input);
}

export function newStudent(ctx: Context, given: Details): Student {
  const { payerId, name, document = null, birthDate: born = null } = given;
  return { ...newOwned(ctx), payerId, name, document, birthDate: born, searchName: simplify(name) };
}

export async function createStudent(tx: Transaction, input: StudentInput): Promise<Student> {
  await lockPeople(tx);
  const student = newStudent(tx, check(tx, input));
  await holdKnown(tx, Payer, student.payerId);
  await tx.db.em.insert(Student, student);
  await requireNoMinorPayer(tx, student.document);
  return student;
}

export async function updateStudent(
  tx: Transaction,
  id: string,
  input: StudentInput,
): Promise<Student> {
  await lockPeople(tx);
  const student = requireKnown(await lockOwned(tx, Student, id));
  const changes = check(tx, { ...student, ...withoutUndefined(input) });
  if (changes.payerId !== student.payerId) await holdKnown(tx, Payer, changes.payerId);
  await updateOwned(tx, Student, [student], { ...changes, searchName: simplify(changes.name) });
  await requireNoMinorPayer(tx, student.document);
  return student;
}
