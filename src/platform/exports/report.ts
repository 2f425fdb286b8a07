import type { Context } from '../../kernel/context.ts';
import { logDisclosures } from '../privacy/disclosures.ts';
import type { Cell } from '../spreadsheets/write-csv.ts';
import type { Exposure } from './personal-cells.ts';

/** Few enough that reading them takes about as long as a slice. */
export const EXPORT_BATCH = 200;

export interface Report<Request> {
  header: string[];
  /** A batch at a time, so that memory stays the same at any size. */
  batches(this: void, ctx: Context, request: Request): AsyncGenerator<Cell[][]>;
}

interface ReportDefinition<Request, Row> {
  header: string[];
  /** The kinds of people that the request shows in full. */
  reveals(request: Request): string[];
  rows(ctx: Context, request: Request): AsyncIterable<Row[]>;
  toCells(ctx: Context, rows: Row[], request: Request, exposure: Exposure): Promise<Cell[][]>;
}

export function defineReport<Request, Row>(
  definition: ReportDefinition<Request, Row>,
): Report<Request> {
  return {
    header: definition.header,
    async *batches(ctx, request) {
      for await (const rows of definition.rows(ctx, request)) {
        const exposure: Exposure = {
          revealed: definition.reveals(request),
          disclosures: new Map(),
        };
        // With a cache of its own, a batch's loaders forget the one before.
        const cells = await definition.toCells(
          { ...ctx, cache: new Map() },
          rows,
          request,
          exposure,
        );
        // If the log fails, the batch is never sent.
        await logDisclosures(ctx, [...exposure.disclosures.values()]);
        yield cells;
      }
    },
  };
}
