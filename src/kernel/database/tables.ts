import type { EntityProperty, MetadataStorage } from '@mikro-orm/core';
import type { Sql } from './sql.ts';
import { raw, sql } from './sql.ts';

/** SQL fragments for one entity, so that hand-written statements follow its metadata. */
export class Table<Row> {
  readonly name: Sql;
  /** Every column under its property's name: rows come back shaped like the entity. */
  readonly columns: Sql;
  readonly #writable: EntityProperty[];

  constructor(metadata: MetadataStorage, entity: new () => Row) {
    const { tableName, props } = metadata.get(entity as new () => object);
    const selected = props.filter((prop) => !prop.lazy);
    const aliased = selected.map(
      (prop) => `${tableName}."${prop.fieldNames[0]}" as "${prop.name}"`,
    );
    this.name = raw(tableName);
    this.columns = raw(aliased.join(', '));
    this.#writable = props.filter((prop) => !prop.autoincrement);
  }

  /** One statement with one parameter, however many rows there are. */
  insert(rows: Partial<Row>[]): Sql {
    const columns = raw(this.#writable.map((prop) => `"${prop.fieldNames[0]}"`).join(', '));
    const shape = raw(
      this.#writable.map((prop) => `"${prop.name}" ${prop.columnTypes[0]}`).join(', '),
    );
    return sql`
      insert into ${this.name} (${columns})
      select * from json_to_recordset(${JSON.stringify(rows)}) as given(${shape})`;
  }
}
