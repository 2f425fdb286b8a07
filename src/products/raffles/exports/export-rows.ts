import { present } from '../../../kernel/collections.ts';
import { ifGiven } from '../../../kernel/database/conditions.ts';
import { selectByKeys } from '../../../kernel/database/rows.sql.ts';
import { inBatches, OLDEST_FIRST } from '../../../kernel/pagination/paginate.ts';
import { mapInSlices } from '../../../kernel/threads/slices.ts';
import { localTime } from '../../../platform/exports/local-time.ts';
import { personalCells } from '../../../platform/exports/personal-cells.ts';
import { defineReport, EXPORT_BATCH } from '../../../platform/exports/report.ts';
import { MoneyMovement } from '../../../platform/payments/money-movement.entity.ts';
import { BUYER } from '../buyers/buyer-details.ts';
import { Order } from '../orders/order.entity.ts';
import { RAFFLES } from '../product.ts';
import { loadRaffle } from '../raffles/load-raffle.ts';
import { padNumber } from '../raffles/raffle.entity.ts';
import { Ticket } from '../tickets/ticket.entity.ts';

export interface ExportRequest {
  raffleId: string | null;
  withPii: boolean;
  timeZone: string;
}

const buyer = personalCells(Order);

function reveals({ withPii }: ExportRequest): string[] {
  return withPii ? [BUYER] : [];
}

export const ordersReport = defineReport<ExportRequest, Order>({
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
    ...buyer.headings,
  ],
  reveals,
  rows: (ctx, { raffleId }) =>
    inBatches(
      ctx,
      Order,
      {
        order: OLDEST_FIRST,
        where: (order) => [ifGiven(raffleId, (id) => order('raffleId', '=', id))],
      },
      EXPORT_BATCH,
    ),
  async toCells(ctx, orders, { timeZone }, exposure) {
    const raffles = await Promise.all(orders.map(({ raffleId }) => loadRaffle(ctx, raffleId)));
    return mapInSlices(orders, (order, index) => {
      const raffle = present(raffles[index]);
      return [
        order.code,
        raffle.title,
        order.status,
        order.qty,
        order.numbers.map((number) => padNumber(raffle, number)).join('; '),
        { cents: order.totalCents },
        order.currency,
        order.channel,
        localTime(order.createdAt, timeZone),
        localTime(order.paidAt, timeZone),
        order.externalRef,
        ...buyer.of(order, exposure),
      ];
    });
  },
});

export const ticketsReport = defineReport<ExportRequest, Ticket>({
  header: ['number', 'ticket_code', 'order_code', 'issued_at', ...buyer.headings],
  reveals,
  rows: (ctx, { raffleId }) =>
    inBatches(
      ctx,
      Ticket,
      {
        order: { by: ['number'], direction: 'asc' },
        where: (ticket) => [ticket('raffleId', '=', present(raffleId))],
      },
      EXPORT_BATCH,
    ),
  async toCells(ctx, tickets, { raffleId, timeZone }, exposure) {
    const raffle = await loadRaffle(ctx, present(raffleId));
    const orderIds = tickets.map(({ orderId }) => orderId);
    const orders = await selectByKeys(ctx, Order, 'id', orderIds);
    return mapInSlices(tickets, (ticket) => {
      const order = present(orders.get(ticket.orderId));
      return [
        padNumber(raffle, ticket.number),
        ticket.code,
        order.code,
        localTime(ticket.createdAt, timeZone),
        ...buyer.of(order, exposure),
      ];
    });
  },
});

/** The ledger itself, with refunds negative, so that the column's sum is the net. */
export const salesReport = defineReport<ExportRequest, MoneyMovement>({
  header: ['date', 'raffle', 'order_code', 'kind', 'amount', 'currency', 'method', 'gateway_id'],
  reveals: () => [],
  rows: (ctx, { raffleId }) =>
    inBatches(
      ctx,
      MoneyMovement,
      {
        order: OLDEST_FIRST,
        where: (movement) => [
          movement('product', '=', RAFFLES),
          ifGiven(raffleId, (id) => movement('accountId', '=', id)),
        ],
      },
      EXPORT_BATCH,
    ),
  async toCells(ctx, movements, { timeZone }) {
    const raffles = await Promise.all(movements.map(({ accountId }) => loadRaffle(ctx, accountId)));
    const orderIds = movements.map(({ subjectId }) => subjectId);
    const orders = await selectByKeys(ctx, Order, 'id', orderIds);
    return mapInSlices(movements, (movement, index) => [
      localTime(movement.createdAt, timeZone),
      present(raffles[index]).title,
      present(orders.get(movement.subjectId)).code,
      movement.kind,
      { cents: movement.kind === 'refund' ? -movement.amountCents : movement.amountCents },
      movement.currency,
      movement.method,
      movement.externalId,
    ]);
  },
});
