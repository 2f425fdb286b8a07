import type { GraphQLScalarType } from 'graphql';
import type { ClassType } from 'type-graphql';
import { ArgsType, Field, Int, ObjectType } from 'type-graphql';
import { present } from '../collections.ts';

export const DEFAULT_PAGE_SIZE = 25;
export const MAX_PAGE_SIZE = 100;

@ObjectType({ simpleResolvers: true })
export class PageInfo {
  @Field(() => Boolean)
  hasNextPage!: boolean;

  @Field(() => Boolean)
  hasPreviousPage!: boolean;

  @Field(() => String, { nullable: true })
  startCursor!: string | null;

  @Field(() => String, { nullable: true })
  endCursor!: string | null;
}

@ArgsType()
export class PageArgs {
  @Field(() => Int, {
    nullable: true,
    defaultValue: DEFAULT_PAGE_SIZE,
    description: `How many to return, from 1 to ${MAX_PAGE_SIZE}.`,
  })
  first?: number | null;

  @Field(() => String, { nullable: true, description: 'The cursor that the previous page gave.' })
  after?: string | null;
}

@ArgsType()
export class NumberedPageArgs extends PageArgs {
  @Field(() => Int, { nullable: true, description: 'Which page to return, from 1.' })
  page?: number | null;
}

/** A Relay connection. Cursors are signed only when an operation selects them. */
export class Page<Node> {
  readonly nodes: Node[];
  readonly hasNextPage: boolean;
  readonly hasPreviousPage: boolean;
  readonly #cursorOf: (node: Node) => string;
  readonly #count: (() => Promise<number>) | undefined;

  constructor(
    nodes: Node[],
    around: { hasNextPage: boolean; hasPreviousPage: boolean; count?: () => Promise<number> },
    cursorOf: (node: Node) => string,
  ) {
    this.nodes = nodes;
    this.hasNextPage = around.hasNextPage;
    this.hasPreviousPage = around.hasPreviousPage;
    this.#cursorOf = cursorOf;
    this.#count = around.count;
  }

  /** Counted only when an operation selects it. */
  get totalCount(): Promise<number> {
    return present(this.#count)();
  }

  /** The same page of something that is worked out from each node. */
  map<Other>(derive: (node: Node) => Other): Page<Other> {
    const sources = new Map(this.nodes.map((node) => [derive(node), node]));
    const { hasNextPage, hasPreviousPage } = this;
    const around = { hasNextPage, hasPreviousPage, count: this.#count };
    return new Page([...sources.keys()], around, (other) =>
      this.#cursorOf(present(sources.get(other))),
    );
  }

  get edges(): { node: Node; cursor: string }[] {
    return this.nodes.map((node) => ({ node, cursor: this.#cursorOf(node) }));
  }

  get pageInfo(): PageInfo {
    return this;
  }

  get startCursor(): string | null {
    return this.#cursorAt(0);
  }

  get endCursor(): string | null {
    return this.#cursorAt(-1);
  }

  #cursorAt(index: number): string | null {
    const node = this.nodes.at(index);
    return node === undefined ? null : this.#cursorOf(node);
  }
}

/** The GraphQL type of a `Page` of the given nodes. */
export function connectionOf(node: ClassType | GraphQLScalarType, name = node.name): ClassType {
  @ObjectType(`${name}Edge`, { simpleResolvers: true })
  class Edge {
    @Field(() => node)
    node!: unknown;

    @Field(() => String)
    cursor!: string;
  }

  @ObjectType(`${name}Connection`, { simpleResolvers: true })
  class Connection {
    @Field(() => [node])
    nodes!: unknown[];

    @Field(() => [Edge])
    edges!: Edge[];

    @Field(() => PageInfo)
    pageInfo!: PageInfo;
  }

  return Connection;
}

/** The same with `totalCount`, for a list that takes `NumberedPageArgs`. */
export function countedConnectionOf(node: ClassType, name = node.name): ClassType {
  const Connection = connectionOf(node, name);
  Field(() => Int, { simple: false })(Connection.prototype as object, 'totalCount');
  return Connection;
}
