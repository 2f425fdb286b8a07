import { LockMode } from '@mikro-orm/core';
import { Field, InputType } from 'type-graphql';
import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { tenantOf } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import type { Conditions } from '../../../kernel/database/conditions.ts';
import { isUniqueViolation } from '../../../kernel/database/database-errors.ts';
import type { EntityClass } from '../../../kernel/database/database.ts';
import type { TenantOwned } from '../../../kernel/database/tenant-owned.ts';
import { lockOwned, newOwned, updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError, notFound, ValidationError } from '../../../kernel/errors.ts';
import { Day } from '../../../kernel/graphql/scalars.ts';
import { isId } from '../../../kernel/ids.ts';
import { loaderById } from '../../../kernel/loader.ts';
import { emailAddress, line, validate } from '../../../kernel/validation.ts';
import { ERASED } from '../../../platform/privacy/masks.ts';
import { simplify } from '../../../platform/spreadsheets/table.ts';
import { currentTenant, requireProduct } from '../../../platform/tenants/current-tenant.ts';
import { invoiceProblems } from '../problems/invoice-problems.ts';
import { INVOICES } from '../product.ts';
import { Payer } from './payer.entity.ts';
import {
  cpf,
  latestAdultBirthDate,
  lockPeople,
  payerName,
  requireNoMinorPayer,
} from './person-rules.ts';
import { Student } from './student.entity.ts';

@InputType({ description: 'A field that is left out keeps its value.' })
export class PayerInput {
  @Field(() => String, nullable)
  name?: string;

  @Field(() => String, { ...nullable, description: 'The CPF, with or without its punctuation.' })
  document?: string;

  @Field(() => String, nullable)
  email?: string | null;

  @Field(() => Day, {
    ...nullable,
    description: 'If given, it must make the payer an adult. It is not kept.',
  })
  birthDate?: string | null;
}

export const loadPayer = loaderById(Payer);
const rules = z.object({ name: payerName, document: cpf, email: emailAddress.nullish() });

export function newPayer(ctx: Context, given: z.infer<typeof rules>): Payer {
  return {
    ...newOwned(ctx),
    ...given,
    email: given.email ?? null,
    searchName: simplify(given.name),
  };
}

export function createPayer(tx: Transaction, input: PayerInput): Promise<Payer> {
  const payer = newPayer(tx, validate(rules, input));
  return savePayer(tx, input, async () => {
    requireProduct(await currentTenant(tx), INVOICES);
    await tx.db.em.insert(Payer, payer);
    return payer;
  });
}

export function updatePayer(tx: Transaction, id: string, input: PayerInput): Promise<Payer> {
  const changes = validate(rules.partial(), input);
  return savePayer(tx, input, async () => {
    const payer = requireKnown(await lockOwned(tx, Payer, id));
    await updateOwned(tx, Payer, [payer], {
      ...changes,
      searchName: simplify(changes.name ?? payer.name),
    });
    return payer;
  });
}

async function savePayer(
  tx: Transaction,
  input: PayerInput,
  write: () => Promise<Payer>,
): Promise<Payer> {
  if (input.birthDate && input.birthDate > latestAdultBirthDate(tx)) {
    throw new ValidationError({ birthDate: invoiceProblems.notAdult() });
  }
  await lockPeople(tx);
  const payer = await write().catch((error: unknown) => {
    if (!isUniqueViolation(error)) throw error;
    throw new ValidationError({ document: invoiceProblems.cpfTaken() });
  });
  await requireNoMinorPayer(tx, payer.document);
  return payer;
}

/** Refuses a person who has been erased. */
export function requireKnown<Person extends Payer | Student>(person: Person): Person {
  if (person.name !== ERASED) return person;
  throw new KermesError(invoiceProblems.erased());
}

/** Keeps the person from being changed or erased until the commit. */
export async function holdPerson<Person extends Payer | Student>(
  tx: Transaction,
  entity: EntityClass<Person>,
  id: string,
): Promise<Person | null> {
  if (!isId(id)) return null;
  const options = { lockMode: LockMode.PESSIMISTIC_READ } as const;
  return (await tx.db.em.findOne<TenantOwned>(entity, { id }, options)) as Person | null;
}

/** The same for a person who must exist, and not have been erased. */
export async function holdKnown<Person extends Payer | Student>(
  tx: Transaction,
  entity: EntityClass<Person>,
  id: string,
): Promise<Person> {
  const person = await holdPerson(tx, entity, id);
  if (!person) throw notFound(entity.name);
  return requireKnown(person);
}

/** By CPF, or by a part of the payer's or a student's name. */
export function matching(ctx: Context, typed: string): Conditions<Payer> {
  const text = simplify(validate(z.object({ search: line(120) }), { search: typed }).search);
  if (/^\d+$/.test(text)) return (payer) => [payer('document', '=', text)];

  const people = ctx.db.kysely({ Payer, Student });
  const byOwnName = people
    .selectFrom('Payer')
    .select('id')
    .where('tenantId', '=', tenantOf(ctx))
    .where('searchName', 'like', `%${text}%`);
  const byStudentName = people
    .selectFrom('Student')
    .select('payerId as id')
    .where('searchName', 'like', `%${text}%`);
  return (payer) => [payer('id', 'in', byOwnName.unionAll(byStudentName))];
}
