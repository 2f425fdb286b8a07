import type { EntityProperty, MetadataStorage } from '@mikro-orm/core';
import { present } from '../collections.ts';
import type { Sql } from './sql.ts';
import { raw, sql } from './sql.ts';

/** SQL fragments for one entity, so that hand-written statements follow its metadata. */
export class Table<Row> {
  readonly name: Sql;
  /** Every column under its property's name: rows come back shaped like the entity. */
  readonly columns: Sql;
  readonly hasTenant: boolean;
  readonly #properties: EntityProperty[];
  readonly #columnOf: Map<PropertyKey, Sql>;

  constructor(metadata: MetadataStorage, entity: new () => Row) {
    const { tableName, props } = metadata.get(entity as new () => object);
    const selected = props.filter((prop) => !prop.lazy);
    const aliased = selected.map(
      (prop) => `${tableName}."${prop.fieldNames[0]}" as "${prop.name}"`,
    );
    this.name = raw(tableName);
    this.columns = raw(aliased.join(', '));
    this.hasTenant = props.some(({ name }) => name === 'tenantId');
    this.#properties = props;
    this.#columnOf = new Map(props.map((prop) => [prop.name, columnList([prop])]));
  }

  /** The column that holds a property. */
  column(property: keyof Row): Sql {
    return present(this.#columnOf.get(property));
  }

  select(clauses: Sql): Sql {
    return sql`select ${this.columns} from ${this.name} ${clauses}`;
  }

  /** One statement with one parameter, however many rows there are. */
  insert(rows: Partial<Row>[]): Sql {
    const shape = this.#properties.map(({ name, columnTypes }) => `"${name}" ${columnTypes[0]}`);
    return sql`insert into ${this.name} (${columnList(this.#properties)})
      select * from json_to_recordset(${JSON.stringify(rows)}) as given(${raw(shape.join(', '))})`;
  }
}

function columnList(properties: EntityProperty[]): Sql {
  return raw(properties.map(({ fieldNames }) => `"${fieldNames[0]}"`).join(', '));
}
