import type { Transaction } from '../../kernel/context.ts';
import { forgetResults } from '../mutations/idempotency.ts';
import { holdingsOf } from './personal-columns.ts';

/**
 * Empties every column that is marked as the person's. Lock the person first, and call this last:
 * it also forgets the replies of the changes that it had to wait for.
 */
export async function erasePerson(
  tx: Transaction,
  personKind: string,
  personId: string,
): Promise<void> {
  for (const { entity, by, columns } of holdingsOf(tx.catalog.entities, personKind)) {
    const erased = Object.fromEntries(
      columns.map(({ property, erasedTo }) => [property, erasedTo]),
    );
    await tx.db.em.nativeUpdate(entity, { [by]: personId }, erased);
  }
  await forgetResults(tx);
}
