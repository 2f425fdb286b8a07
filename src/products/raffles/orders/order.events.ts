import { z } from 'zod';
import { defineEvent } from '../../../kernel/events/event-type.ts';
import { RAFFLES } from '../product.ts';
import { ordersRead, ticketsRead } from '../scopes.ts';
import type { Order } from './order.entity.ts';
import { OrderChannel, OrderStatus } from './order.entity.ts';

const instant = z.iso.datetime();

const orderSchema = z.object({
  id: z.guid(),
  code: z.string(),
  raffle_id: z.guid(),
  status: z.enum(OrderStatus),
  qty: z.int(),
  numbers: z.array(z.int()),
  total_cents: z.int(),
  currency: z.string(),
  channel: z.enum(OrderChannel),
  expires_at: instant.nullable(),
  created_at: instant,
  paid_at: instant.nullable(),
  cancelled_at: instant.nullable(),
});
type OrderPayload = z.infer<typeof orderSchema>;

export function orderPayload(order: Order): OrderPayload {
  return {
    id: order.id,
    code: order.code,
    raffle_id: order.raffleId,
    status: order.status,
    qty: order.qty,
    numbers: order.numbers,
    total_cents: order.totalCents,
    currency: order.currency,
    channel: order.channel,
    expires_at: order.expiresAt,
    created_at: order.createdAt,
    paid_at: order.paidAt,
    cancelled_at: order.cancelledAt,
  };
}

const PAID_AT = '2027-03-06T15:42:00.000Z';

export const exampleOrder: OrderPayload = {
  id: '01a9f3c2-7b10-7e55-9c1d-4b2a6f80d311',
  code: 'T5W8RN3C',
  raffle_id: '01a9e0d4-22c8-7a07-8f36-c5d1907be462',
  status: 'pending',
  qty: 2,
  numbers: [41, 907],
  total_cents: 10_000,
  currency: 'MXN',
  channel: 'api',
  expires_at: '2027-03-06T15:45:00.000Z',
  created_at: '2027-03-06T15:30:00.000Z',
  paid_at: null,
  cancelled_at: null,
};

export const orderCreated = defineEvent({
  product: RAFFLES,
  name: 'order.created',
  description: [
    'Numbers were reserved, and the order waits for payment.',
    'Números foram reservados, e o pedido aguarda pagamento.',
    'Se apartaron números, y el pedido espera su pago.',
  ],
  readableWith: ordersRead,
  data: z.object({ order: orderSchema }),
  example: { order: exampleOrder },
});

export const orderExpired = defineEvent({
  product: RAFFLES,
  name: 'order.expired',
  description: [
    'A hold ran out unpaid, and its numbers are free again.',
    'Uma reserva expirou sem pagamento, e seus números estão livres de novo.',
    'Un apartado venció sin pago, y sus números están libres de nuevo.',
  ],
  readableWith: ordersRead,
  data: z.object({ order: orderSchema }),
  example: { order: { ...exampleOrder, status: 'expired' } },
});

export const orderCancelled = defineEvent({
  product: RAFFLES,
  name: 'order.cancelled',
  description: [
    'An unpaid order was cancelled, and its numbers are free again.',
    'Um pedido não pago foi cancelado, e seus números estão livres de novo.',
    'Se canceló un pedido sin pagar, y sus números están libres de nuevo.',
  ],
  readableWith: ordersRead,
  data: z.object({ order: orderSchema }),
  example: {
    order: { ...exampleOrder, status: 'cancelled', cancelled_at: '2027-03-06T15:36:00.000Z' },
  },
});

export const paymentConfirmed = defineEvent({
  product: RAFFLES,
  name: 'payment.confirmed',
  description: [
    'A payment was confirmed, and the order is paid.',
    'Um pagamento foi confirmado, e o pedido está pago.',
    'Se confirmó un pago, y el pedido está pagado.',
  ],
  readableWith: ordersRead,
  data: z.object({
    payment: z.object({
      id: z.guid(),
      order_code: z.string(),
      amount_cents: z.int(),
      currency: z.string(),
      decided_at: instant,
    }),
    order: orderSchema,
  }),
  example: {
    payment: {
      id: '01a9f3cd-7790-7c3e-b0a4-61e8d25f9a07',
      order_code: exampleOrder.code,
      amount_cents: exampleOrder.total_cents,
      currency: exampleOrder.currency,
      decided_at: PAID_AT,
    },
    order: { ...exampleOrder, status: 'paid', expires_at: null, paid_at: PAID_AT },
  },
});

export const ticketIssued = defineEvent({
  product: RAFFLES,
  name: 'ticket.issued',
  description: [
    'The tickets of a paid order were issued. One event covers the whole order.',
    'Os bilhetes de um pedido pago foram emitidos. Um só evento cobre o pedido inteiro.',
    'Se emitieron los boletos de un pedido pagado. Un solo evento cubre todo el pedido.',
  ],
  readableWith: ticketsRead,
  data: z.object({
    order: orderSchema.pick({ id: true, code: true, raffle_id: true }),
    tickets: z.array(z.object({ number: z.int(), code: z.string(), issued_at: instant })),
  }),
  example: {
    order: { id: exampleOrder.id, code: exampleOrder.code, raffle_id: exampleOrder.raffle_id },
    tickets: [
      { number: 41, code: 'B6XK2MQ9FE', issued_at: PAID_AT },
      { number: 907, code: 'Z3HD7VS4YA', issued_at: PAID_AT },
    ],
  },
});

export const orderRefunded = defineEvent({
  product: RAFFLES,
  name: 'order.refunded',
  description: [
    'A paid order was repaid. If the raffle had not closed, its tickets left the draw.',
    'Um pedido pago foi reembolsado. Se a rifa não estava encerrada, seus bilhetes saíram do sorteio.',
    'Se reembolsó un pedido pagado. Si la rifa no había cerrado, sus boletos salieron del sorteo.',
  ],
  readableWith: ordersRead,
  data: z.object({
    refund: z.object({
      id: z.guid(),
      amount_cents: z.int(),
      currency: z.string(),
      refunded_at: instant,
    }),
    order: orderSchema,
  }),
  example: {
    refund: {
      id: '01a9f9b4-0e6c-7d21-a58f-7c30b1e4d692',
      amount_cents: exampleOrder.total_cents,
      currency: exampleOrder.currency,
      refunded_at: '2027-03-07T18:20:00.000Z',
    },
    order: { ...exampleOrder, status: 'refunded', expires_at: null, paid_at: PAID_AT },
  },
});

export const orderEvents = [
  orderCreated,
  orderExpired,
  orderCancelled,
  orderRefunded,
  paymentConfirmed,
  ticketIssued,
];
