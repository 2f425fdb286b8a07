import type { EntityManager, MikroORM } from '@mikro-orm/postgresql';
import { MikroKyselyPlugin } from '@mikro-orm/postgresql';
import type { Kysely } from 'kysely';
import { CamelCasePlugin } from 'kysely';
import type { Db as JobDatabase } from 'pg-boss';
import type { Share, TransactionOptions } from './share.ts';
import type { SharedPool } from './shared-pool.ts';
import type { Statements } from './statements.ts';
import { Table } from './table.sql.ts';
import type { TenantScope } from './tenant-filter.sql.ts';
import { entityManagerFilter, hasTenant, requireTenant } from './tenant-filter.sql.ts';
import { tenantPlugin } from './tenant-plugin.ts';

export type EntityClass<Row = object> = new () => Row;

/**
 * MikroORM without its identity map and unit of work, which would answer with what they read before
 * a lock was taken. What is found is a snapshot, and each write happens where it is written.
 */
export type Entities = Pick<
  EntityManager,
  | 'find'
  | 'findAll'
  | 'findOne'
  | 'findOneOrFail'
  | 'count'
  | 'insert'
  | 'nativeUpdate'
  | 'nativeDelete'
>;

export type Tables<Classes extends Record<string, EntityClass>> = {
  [Name in keyof Classes]: InstanceType<Classes[Name]>;
};

// Unlike MikroORM's own mapping of properties, it treats aliases and subqueries the same way.
const propertyNames = new CamelCasePlugin({ maintainNestedObjectKeys: true });

interface Pools {
  ordinary: SharedPool;
  long: SharedPool;
}

interface Shared extends Pools {
  root: EntityManager;
  tables: Map<EntityClass<unknown>, Table<unknown>>;
}

interface Source {
  share: Share;
  /** The share's own, or those of one transaction. */
  statements: Statements;
}

/**
 * A share of a pool or one transaction, as one tenant sees it. Entities, Kysely, hand-written SQL and pg-boss
 * all go through this object, so inside a transaction they cannot end up on different connections.
 */
export class Database {
  readonly #shared: Shared;
  readonly #source: Source;
  readonly #scope: TenantScope;
  #em: EntityManager | undefined;

  private constructor(shared: Shared, source: Source, scope: TenantScope) {
    this.#shared = shared;
    this.#source = source;
    this.#scope = scope;
  }

  /** For the process's own work. A context gets its tenant's share of it from `forTenant`. */
  static over(orm: MikroORM, pools: Pools): Database {
    const shared = { ...pools, root: orm.em.fork(), tables: new Map() };
    return new Database(shared, sourceOf(pools.ordinary.whole), { tenantId: undefined });
  }

  forTenant(tenantId: string | undefined): Database {
    const source = this.isInTransaction
      ? this.#source
      : sourceOf(this.#shared.ordinary.shareOf(tenantId));
    return new Database(this.#shared, source, { tenantId });
  }

  /** The same on the connections of long transactions. `longTransaction` in `context.ts` uses it. */
  get forLongWork(): Database {
    const scope = this.#scope;
    const share = this.#shared.long.shareOf(
      scope === 'across tenants' ? undefined : scope.tenantId,
    );
    return new Database(this.#shared, sourceOf(share), scope);
  }

  /** Turns the tenant filter off: for sweeps, the operator, and finding out whose a link is. */
  get acrossTenants(): Database {
    return new Database(this.#shared, this.#source, 'across tenants');
  }

  get isInTransaction(): boolean {
    return this.#source.statements !== this.#source.share.statements;
  }

  /** For ordinary use cases. */
  get em(): Entities {
    if (this.#em) return this.#em;
    this.#em = this.#shared.root.fork();
    // Also outside a transaction: it is how MikroORM is told where to send its statements.
    this.#em.setTransactionContext(this.sql.kysely);
    if (this.#scope !== 'across tenants') this.#em.addFilter(entityManagerFilter(this.#scope));
    return this.#em;
  }

  /** For reports and bulk work. Name the entities, as in `kysely({ Order, Raffle })`. */
  kysely<Classes extends Record<string, EntityClass>>(_entities: Classes): Kysely<Tables<Classes>> {
    const em = this.#shared.root;
    const scope = this.#scope;
    const tenantFor = (name: string): string | undefined =>
      scope !== 'across tenants' && hasTenant(em, name) ? requireTenant(scope, name) : undefined;
    return (this.sql.kysely as Kysely<Tables<Classes>>)
      .withPlugin(tenantPlugin(tenantFor))
      .withPlugin(new MikroKyselyPlugin(em, { tableNamingStrategy: 'entity' }))
      .withPlugin(propertyNames);
  }

  /** For `*.sql.ts` files. */
  get sql(): Statements {
    return this.#source.statements;
  }

  /** An entity's name and columns, for `*.sql.ts` files. */
  table<Row>(entity: EntityClass<Row>): Table<Row> {
    const { tables, root } = this.#shared;
    const table = tables.getOrInsertComputed(entity, () => new Table(root.getMetadata(), entity));
    return table as Table<Row>;
  }

  /** This connection in the form that pg-boss takes. */
  get connection(): JobDatabase {
    return { executeSql: (text, values) => this.sql.send({ text, values }) };
  }

  /** Use cases get theirs from `transaction` in `context.ts`. */
  begin<Result>(
    work: (db: Database) => Promise<Result>,
    options: TransactionOptions = {},
  ): Promise<Result> {
    const { share } = this.#source;
    return share.transact(
      (statements) => work(new Database(this.#shared, { share, statements }, this.#scope)),
      options,
    );
  }
}

function sourceOf(share: Share): Source {
  return { share, statements: share.statements };
}
