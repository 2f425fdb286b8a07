import { DateTime } from 'luxon';
import type { Instant } from '../../../kernel/clock.ts';
import { present } from '../../../kernel/collections.ts';
import type { Context } from '../../../kernel/context.ts';
import { tenantOf } from '../../../kernel/context.ts';
import type { Sql } from '../../../kernel/database/sql.ts';
import { sql, when } from '../../../kernel/database/sql.ts';
import { MoneyMovement } from '../../../platform/payments/money-movement.entity.ts';
import { logDisclosures } from '../../../platform/privacy/disclosures.ts';
import { masks } from '../../../platform/privacy/masks.ts';
import type { Cell } from '../../../platform/spreadsheets/write-csv.ts';
import { BUYER } from '../buyers/buyer-details.ts';
import { loadOrder } from '../orders/find-orders.ts';
import { Order } from '../orders/order.entity.ts';
import { RAFFLES } from '../product.ts';
import { loadRaffle } from '../raffles/load-raffle.ts';
import { padNumber } from '../raffles/raffle.entity.ts';
import { Ticket } from '../tickets/ticket.entity.ts';

const BATCH_SIZE = 1000;
const BUYER_HEADINGS = ['name', 'email', 'phone'];

export interface ExportRequest {
  raffleId: string | null;
  withPii: boolean;
  timeZone: string;
}

export interface Report {
  header: string[];
  /** A batch at a time, so that memory stays the same at any size. */
  batches(ctx: Context, request: ExportRequest): AsyncGenerator<Cell[][]>;
}

/** Each batch gets a context of its own, so that its loaders forget the one before. */
async function* inBatches<Row>(
  ctx: Context,
  read: (after: Row | undefined) => Promise<Row[]>,
  toCells: (batchCtx: Context, rows: Row[]) => Promise<Cell[][]>,
): AsyncGenerator<Cell[][]> {
  for (let rows = await read(undefined); rows.length > 0; rows = await read(rows.at(-1))) {
    yield await toCells({ ...ctx, scratch: new Map() }, rows);
  }
}

function oldestFirst(after: { createdAt: Instant; id: string } | undefined): Sql {
  return sql`${when(after, ({ createdAt, id }) => sql`and created_at >= ${createdAt} and (created_at, id) > (${createdAt}, ${id})`)}
    order by created_at, id limit ${BATCH_SIZE}`;
}

function localTime(instant: Instant | null, zone: string): Cell {
  return (
    instant && {
      verbatim:
        DateTime.fromMillis(Date.parse(instant), { zone })
          .toSQL({ includeOffset: false })
          ?.slice(0, 19) ?? '',
    }
  );
}

/** Logs the people first: if that fails, the batch is never sent. */
async function buyerCells(
  ctx: Context,
  orders: Order[],
  { withPii }: ExportRequest,
): Promise<Cell[][]> {
  if (!withPii) {
    return orders.map(({ buyerName, buyerEmail, buyerPhone }) => [
      masks.name(buyerName),
      buyerEmail && masks.email(buyerEmail),
      masks.phone(buyerPhone),
    ]);
  }
  const people = new Set(orders.map(({ buyerId }) => buyerId));
  await logDisclosures(
    ctx,
    [...people].map((personId) => ({ personKind: BUYER, personId, via: 'export' })),
  );
  return orders.map(({ buyerName, buyerEmail, buyerPhone }) => [buyerName, buyerEmail, buyerPhone]);
}

export const ordersReport: Report = {
  header: [
    'code',
    'raffle',
    'status',
    'quantity',
    'numbers',
    'total',
    'currency',
    'channel',
    'created_at',
    'paid_at',
    'reference',
    ...BUYER_HEADINGS,
  ],
  batches: (ctx, request) =>
    inBatches<Order>(
      ctx,
      (after) =>
        ctx.db.select(
          Order,
          sql`where tenant_id = ${tenantOf(ctx)} ${when(request.raffleId, (id) => sql`and raffle_id = ${id}`)} ${oldestFirst(after)}`,
        ),
      async (batchCtx, orders) => {
        const buyers = await buyerCells(batchCtx, orders, request);
        const raffles = await Promise.all(
          orders.map(({ raffleId }) => loadRaffle(batchCtx, raffleId)),
        );
        return orders.map((order, index) => {
          const raffle = present(raffles[index]);
          const numbers = order.numbers.map((number) => padNumber(raffle, number)).join('; ');
          const times = [order.createdAt, order.paidAt].map((instant) =>
            localTime(instant, request.timeZone),
          );
          const sale = [
            order.status,
            order.qty,
            numbers,
            { cents: order.totalCents },
            order.currency,
            order.channel,
          ];
          return [
            order.code,
            raffle.title,
            ...sale,
            ...times,
            order.externalRef,
            ...present(buyers[index]),
          ];
        });
      },
    ),
};

export const ticketsReport: Report = {
  header: ['number', 'ticket_code', 'order_code', 'issued_at', ...BUYER_HEADINGS],
  batches: (ctx, request) =>
    inBatches<Ticket>(
      ctx,
      (after) =>
        ctx.db.select(
          Ticket,
          sql`where raffle_id = ${request.raffleId} and number > ${after?.number ?? -1} order by number limit ${BATCH_SIZE}`,
        ),
      async (batchCtx, tickets) => {
        const raffle = await loadRaffle(batchCtx, present(request.raffleId));
        const orders = await Promise.all(
          tickets.map(({ orderId }) => loadOrder(batchCtx, orderId)),
        );
        const buyers = await buyerCells(batchCtx, orders, request);
        return tickets.map(({ number, code, createdAt }, index) => {
          return [
            padNumber(raffle, number),
            code,
            present(orders[index]).code,
            localTime(createdAt, request.timeZone),
            ...present(buyers[index]),
          ];
        });
      },
    ),
};

/** The ledger itself, with refunds negative, so that the column's sum is the net. */
export const salesReport: Report = {
  header: ['date', 'raffle', 'order_code', 'kind', 'amount', 'currency', 'method', 'gateway_id'],
  batches: (ctx, request) =>
    inBatches<MoneyMovement>(
      ctx,
      (after) =>
        ctx.db.select(
          MoneyMovement,
          sql`where tenant_id = ${tenantOf(ctx)} and product = ${RAFFLES} ${when(request.raffleId, (id) => sql`and account_id = ${id}`)} ${oldestFirst(after)}`,
        ),
      (batchCtx, movements) =>
        Promise.all(
          movements.map(
            async ({
              createdAt,
              accountId,
              subjectId,
              kind,
              amountCents,
              currency,
              method,
              externalId,
            }) => {
              const [raffle, order] = await Promise.all([
                loadRaffle(batchCtx, accountId),
                loadOrder(batchCtx, subjectId),
              ]);
              const cents = kind === 'refund' ? -amountCents : amountCents;
              return [
                localTime(createdAt, request.timeZone),
                raffle.title,
                order.code,
                kind,
                { cents },
                currency,
                method,
                externalId,
              ];
            },
          ),
        ),
    ),
};
