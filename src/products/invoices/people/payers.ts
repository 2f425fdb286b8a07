import { Field, InputType } from 'type-graphql';
import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { tenantOf, transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { isUniqueViolation } from '../../../kernel/database/database-errors.ts';
import type { EntityClass } from '../../../kernel/database/database.ts';
import type { Sql } from '../../../kernel/database/sql.ts';
import { sql } from '../../../kernel/database/sql.ts';
import {
  findOwnedWith,
  isOwn,
  lockOwned,
  newOwned,
  updateOwned,
} from '../../../kernel/database/tenant-owned.ts';
import { KermesError, ValidationError } from '../../../kernel/errors.ts';
import { Day } from '../../../kernel/graphql/scalars.ts';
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

export function createPayer(ctx: Context, input: PayerInput): Promise<Payer> {
  const payer = newPayer(ctx, validate(rules, input));
  return savePayer(ctx, input, async (tx) => {
    requireProduct(await currentTenant(tx), INVOICES);
    await tx.db.insert(Payer, [payer]);
    return payer;
  });
}

export function updatePayer(ctx: Context, id: string, input: PayerInput): Promise<Payer> {
  const changes = validate(rules.partial(), input);
  return savePayer(ctx, input, async (tx) => {
    const payer = requireKnown(await lockOwned(tx, Payer, id));
    await updateOwned(tx, Payer, [payer], {
      ...changes,
      searchName: simplify(changes.name ?? payer.name),
    });
    return payer;
  });
}

async function savePayer(
  ctx: Context,
  input: PayerInput,
  write: (tx: Transaction) => Promise<Payer>,
): Promise<Payer> {
  if (input.birthDate && input.birthDate > latestAdultBirthDate(ctx)) {
    throw new ValidationError({ birthDate: invoiceProblems.notAdult() });
  }
  try {
    return await transaction(ctx, async (tx) => {
      await lockPeople(tx);
      const payer = await write(tx);
      await requireNoMinorPayer(tx, payer.document);
      return payer;
    });
  } catch (error) {
    if (isUniqueViolation(error))
      throw new ValidationError({ document: invoiceProblems.cpfTaken() });
    throw error;
  }
}

/** Refuses a person who has been erased. */
export function requireKnown<Person extends Payer | Student>(person: Person): Person {
  if (person.name !== ERASED) return person;
  throw new KermesError(invoiceProblems.erased());
}

/** Keeps the person from being erased until the commit. */
export async function holdKnown<Person extends Payer | Student>(
  tx: Transaction,
  entity: EntityClass<Person>,
  id: string,
): Promise<Person> {
  return requireKnown(await findOwnedWith(tx, entity, id, sql`for share`));
}

/** By CPF, or by a part of the payer's or a student's name. */
export function matching(ctx: Context, typed: string): Sql {
  const text = simplify(validate(z.object({ search: line(120) }), { search: typed }).search);
  if (/^\d+$/.test(text)) return sql`and document = ${text}`;
  return sql`and id in (
    select id from payers where tenant_id = ${tenantOf(ctx)} and search_name like ${`%${text}%`}
    union all select payer_id from students where ${isOwn(ctx)} and search_name like ${`%${text}%`})`;
}
