import { Alert, Button, Table as Grid, Stack, Text } from '@mantine/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Operation } from '../common/api.ts';
import { request } from '../common/api.ts';
import { explain } from '../common/explain.ts';
import { Loading } from './Page.tsx';
import { words } from './words.ts';

export type Column<Row> = [header: string, cell: (row: Row) => ReactNode];

interface Props<Row> {
  rows: Row[];
  columns: Column<Row>[];
  empty?: string;
}

export function Table<Row extends object>({ rows, columns, empty }: Props<Row>): ReactNode {
  if (rows.length === 0)
    return (
      <Text c="dimmed" size="sm" ta="center" py="xl">
        {empty ?? words('nothing')}
      </Text>
    );
  return (
    <Grid className="records" verticalSpacing="xs" highlightOnHover tabularNums>
      <Grid.Thead>
        <Grid.Tr>
          {columns.map(([header]) => (
            <Grid.Th key={header}>{header}</Grid.Th>
          ))}
        </Grid.Tr>
      </Grid.Thead>
      <Grid.Tbody>
        {rows.map((row, index) => (
          <Grid.Tr key={'id' in row ? String(row.id) : index}>
            {columns.map(([header, cell]) => (
              <Grid.Td key={header} data-label={header}>
                {cell(row)}
              </Grid.Td>
            ))}
          </Grid.Tr>
        ))}
      </Grid.Tbody>
    </Grid>
  );
}

interface Connection<Row> {
  nodes: Row[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

interface PagedProps<Row, Variables> extends Omit<Props<Row>, 'rows'> {
  /** It takes `$after`, and names its connection `list`. */
  query: Operation<{ list: Connection<Row> }, Variables>;
  variables?: NoInfer<Variables>;
  pollEvery?: number;
}

export function PagedTable<Row extends object, Variables>({
  query,
  variables,
  pollEvery,
  ...table
}: PagedProps<Row, Variables>): ReactNode {
  const pages = useInfiniteQuery({
    queryKey: ['pages', query.toString(), variables],
    queryFn: ({ pageParam }) => request(query, { ...variables, after: pageParam } as Variables),
    initialPageParam: null as string | null,
    getNextPageParam: ({ list: { pageInfo } }) =>
      pageInfo.hasNextPage ? pageInfo.endCursor : null,
    refetchInterval: pollEvery,
  });
  return (
    <Stack>
      {pages.isPending && <Loading />}
      {pages.data && <Table rows={pages.data.pages.flatMap(({ list }) => list.nodes)} {...table} />}
      {pages.error && <Failure error={pages.error} retry={() => void pages.refetch()} />}
      {pages.hasNextPage && (
        <Button
          variant="default"
          loading={pages.isFetchingNextPage}
          onClick={() => void pages.fetchNextPage()}
        >
          {words('more')}
        </Button>
      )}
    </Stack>
  );
}

export function Failure({ error, retry }: { error: unknown; retry: () => void }): ReactNode {
  return (
    <Alert color="red">
      <Text size="sm" mb="xs">
        {explain(error)}
      </Text>
      <Button variant="default" size="xs" onClick={retry}>
        {words('retry')}
      </Button>
    </Alert>
  );
}
