import { present } from '../../../kernel/collections.ts';
import type { Context } from '../../../kernel/context.ts';
import { tenantOf } from '../../../kernel/context.ts';
import { sql, when } from '../../../kernel/database/sql.ts';
import {
  EXPORT_BATCH_SIZE,
  inBatches,
  localTime,
  oldestFirst,
} from '../../../platform/exports/batches.ts';
import type { Report } from '../../../platform/exports/define-exports.ts';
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

const BUYER_HEADINGS = ['name', 'email', 'phone'];

export interface ExportRequest {
  raffleId: string | null;
  withPii: boolean;
  timeZone: string;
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

export const ordersReport: Report<ExportRequest> = {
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

export const ticketsReport: Report<ExportRequest> = {
  header: ['number', 'ticket_code', 'order_code', 'issued_at', ...BUYER_HEADINGS],
  batches: (ctx, request) =>
    inBatches<Ticket>(
      ctx,
      (after) =>
        ctx.db.select(
          Ticket,
          sql`where raffle_id = ${request.raffleId} and number > ${after?.number ?? -1} order by number limit ${EXPORT_BATCH_SIZE}`,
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
export const salesReport: Report<ExportRequest> = {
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
