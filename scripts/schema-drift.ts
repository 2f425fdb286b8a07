import type { MikroORM } from '@mikro-orm/postgresql';
import { SqlSchemaGenerator } from '@mikro-orm/postgresql';
import { migrations } from '../migrations/index.ts';
import { catalog } from '../src/app.ts';
import { present } from '../src/kernel/collections.ts';
import { createOrm, migrate } from '../src/kernel/database/open-database.ts';
import { START_UP } from '../src/kernel/database/pool-plans.ts';
import { createPool } from '../src/kernel/database/pool.ts';
import { references } from '../src/kernel/database/references.ts';
import { createLogger } from '../src/kernel/log.ts';
import { withScratchCluster } from './scratch-cluster.ts';

type TargetSchema = ReturnType<SqlSchemaGenerator['getTargetSchema']>;

/** Adds the foreign keys that `@References` declares to what MikroORM derives by itself. */
class GeneratorWithReferences extends SqlSchemaGenerator {
  override getTargetSchema(
    ...args: Parameters<SqlSchemaGenerator['getTargetSchema']>
  ): TargetSchema {
    const schema = super.getTargetSchema(...args);
    for (const { owner, property, target, onDelete } of references) {
      const from = this.metadata.get(owner);
      const to = this.metadata.get(target());
      const column = present(from.props.find(({ name }) => name === property)?.fieldNames[0]);
      const tenant = to.primaryKeys.length > 1 ? ['tenant_id'] : [];
      const constraintName = `${from.tableName}_${column}_foreign`;
      present(schema.getTable(from.tableName)).getForeignKeys()[constraintName] = {
        constraintName,
        localTableName: `public.${from.tableName}`,
        columnNames: [column, ...tenant],
        referencedTableName: `public.${to.tableName}`,
        referencedColumnNames: ['id', ...tenant],
        deleteRule: onDelete,
      };
    }
    return schema;
  }
}

/** The SQL that would take a migrated database to what the entities say. Empty if they agree. */
export function schemaDrift(): Promise<string> {
  return withScratchCluster(['fsync = off'], async (cluster) => {
    const pool = createPool({ connectionString: cluster.url() }, START_UP, createLogger('error'));
    await using opened = new AsyncDisposableStack();
    opened.defer(() => pool.end());
    const orm: MikroORM = await createOrm(pool, 'postgres', {
      entities: catalog.entities,
      migrations,
    });
    await migrate(orm, migrations);
    return (await new GeneratorWithReferences(orm.em).getUpdateSchemaSQL({ wrap: false })).trim();
  });
}
