import type {
  DeleteQueryNode,
  JoinNode,
  KyselyPlugin,
  OperationNode,
  QueryId,
  SelectQueryNode,
  UpdateQueryNode,
} from 'kysely';
import {
  AliasNode,
  AndNode,
  IdentifierNode,
  OnNode,
  OperationNodeTransformer,
  ParensNode,
  TableNode,
  WhereNode,
} from 'kysely';
import { kyselyCondition } from './tenant-filter.sql.ts';

/** The tenant whose rows of an entity may be seen, or nothing if the entity has no tenant. */
type TenantFor = (entityName: string) => string | undefined;

/** Adds the tenant condition for every table that a Kysely query reads or changes, at any depth. */
export function tenantPlugin(tenantFor: TenantFor): KyselyPlugin {
  return {
    transformQuery: ({ node, queryId }) =>
      new TenantConditions(tenantFor).transformNode(node, queryId),
    transformResult: ({ result }) => Promise.resolve(result),
  };
}

class TenantConditions extends OperationNodeTransformer {
  readonly #tenantFor: TenantFor;

  constructor(tenantFor: TenantFor) {
    super();
    this.#tenantFor = tenantFor;
  }

  override transformSelectQuery(node: SelectQueryNode, id?: QueryId): SelectQueryNode {
    return this.#confine(super.transformSelectQuery(node, id), node.from?.froms ?? []);
  }

  override transformUpdateQuery(node: UpdateQueryNode, id?: QueryId): UpdateQueryNode {
    const sources = [node.table ?? [], node.from?.froms ?? []].flat();
    return this.#confine(super.transformUpdateQuery(node, id), sources);
  }

  override transformDeleteQuery(node: DeleteQueryNode, id?: QueryId): DeleteQueryNode {
    const sources = [...node.from.froms, ...(node.using?.tables ?? [])];
    return this.#confine(super.transformDeleteQuery(node, id), sources);
  }

  override transformJoin(node: JoinNode, id?: QueryId): JoinNode {
    const join = super.transformJoin(node, id);
    const on = this.#withConditions(join.on?.on, [node.table]);
    return on ? { ...join, on: OnNode.create(on) } : join;
  }

  #confine<Query extends { where?: WhereNode }>(
    query: Query,
    sources: readonly OperationNode[],
  ): Query {
    const where = this.#withConditions(query.where?.where, sources);
    return where ? { ...query, where: WhereNode.create(where) } : query;
  }

  #withConditions(
    given: OperationNode | undefined,
    sources: readonly OperationNode[],
  ): OperationNode | undefined {
    const conditions = sources.flatMap((source) => this.#conditionFor(source) ?? []);
    if (conditions.length === 0) return given;
    if (given) conditions.unshift(ParensNode.create(given));
    return conditions.reduce((left, right) => AndNode.create(left, right));
  }

  #conditionFor(source: OperationNode): OperationNode | undefined {
    const [table, alias] = AliasNode.is(source) ? [source.node, source.alias] : [source];
    if (!TableNode.is(table)) return undefined;
    const entityName = table.table.identifier.name;
    const tenantId = this.#tenantFor(entityName);
    if (!tenantId) return undefined;
    return kyselyCondition(alias && IdentifierNode.is(alias) ? alias.name : entityName, tenantId);
  }
}
