/** A connection as a route selects it. */
export interface SelectedPage {
  nodes: unknown[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  totalCount: number;
}

/** How a surface describes a list's page. */
export interface Paging {
  /** The JSON Schema of each field of `pagination`. */
  fields: Record<string, Record<string, unknown>>;
  describe(page: SelectedPage, variables: Record<string, unknown>, isEndless?: boolean): object;
}

const integer = { type: 'integer' };

/** Its routes take `$limit` and `$cursor`, and select `pageInfo`. */
export const byCursor: Paging = {
  fields: {
    limit: integer,
    next_cursor: { type: ['string', 'null'] },
    has_more: { type: 'boolean' },
  },
  describe: ({ pageInfo: { hasNextPage, endCursor } }, { limit }, isEndless) => ({
    limit,
    next_cursor: hasNextPage || isEndless ? endCursor : null,
    has_more: hasNextPage,
  }),
};

/** Its routes take `$page` and `$pageSize`, and select `totalCount`. */
export const byPageNumber: Paging = {
  fields: { page: integer, pageSize: integer, total: integer },
  describe: ({ totalCount }, { page, pageSize }) => ({ page, pageSize, total: totalCount }),
};
