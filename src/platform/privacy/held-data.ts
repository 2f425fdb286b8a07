import { snakeCase } from 'change-case';
import type { Context } from '../../kernel/context.ts';
import type { EntityClass } from '../../kernel/database/database.ts';
import type { TenantOwned } from '../../kernel/database/tenant-owned.ts';
import type { Holding } from './personal-columns.ts';
import { holdingsOf } from './personal-columns.ts';

export interface Held<Row> {
  row: Row;
  /** The row's columns that are the person's, under their names in reports. */
  personal: Record<string, unknown>;
}

type HeldByEntity = Map<EntityClass, Held<TenantOwned>[]>;

/** All that is marked as one person's. A report takes the tables it knows, and ends with the rest. */
export class HeldData {
  readonly #remaining: HeldByEntity;

  private constructor(held: HeldByEntity) {
    this.#remaining = held;
  }

  static async about(ctx: Context, personKind: string, personId: string): Promise<HeldData> {
    const held: HeldByEntity = new Map();
    for (const holding of holdingsOf(ctx.catalog.entities, personKind)) {
      const { entity, columns } = holding;
      const reported = columns.filter(({ isDerived }) => !isDerived);
      const rows = await rowsOf(ctx, holding, personId);
      const found = rows.map((row) => ({
        row,
        personal: Object.fromEntries(
          reported.map(({ name, property }) => [name, Reflect.get(row, property)]),
        ),
      }));
      held.set(entity, [...(held.get(entity) ?? []), ...found]);
    }
    return new HeldData(held);
  }

  /** The person's rows of one table, oldest first. */
  take<Row extends TenantOwned>(entity: EntityClass<Row>): Held<Row>[] {
    const held = this.#remaining.get(entity) ?? [];
    this.#remaining.delete(entity);
    return held.filter((each): each is Held<Row> => each.row instanceof entity);
  }

  /** A section for each table that was not taken. */
  rest(): Record<string, object[]> {
    const sections = this.#remaining
      .entries()
      .map(([entity, held]): [string, object[]] => [
        snakeCase(entity.name),
        held.map(({ row, personal }) => ({ created_at: row.createdAt, ...personal })),
      ]);
    return Object.fromEntries(sections);
  }
}

/** With their lazy columns, which the entity manager would leave out. */
async function rowsOf(
  { db }: Context,
  { entity, by }: Holding,
  personId: string,
): Promise<TenantOwned[]> {
  const query = db.kysely({ [entity.name]: entity });
  const rows = await query
    .selectFrom(entity.name)
    .selectAll()
    .where(query.dynamic.ref(by), '=', personId)
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
  return rows.map((row) => Object.assign(new entity(), row));
}
