import { randomInt } from 'node:crypto';
import { DAY, HOUR, MINUTE, toInstant } from '../../kernel/clock.ts';
import { present } from '../../kernel/collections.ts';
import type { Transaction } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import { newId } from '../../kernel/ids.ts';
import { updateTenant } from '../../platform/tenants/update-tenant.ts';
import { executeDraw } from './draws/execute-draw.ts';
import { publishDraw } from './draws/publish-draw.ts';
import type { Order } from './orders/order.entity.ts';
import { toReservationRequest } from './orders/reservation-request.ts';
import { reserveInRaffle } from './orders/reserve-numbers.ts';
import { payOrders } from './payments/pay-orders.ts';
import { refundOrder } from './payments/refunds.ts';
import { closeRaffle } from './raffles/close-raffle.ts';
import { createRaffle } from './raffles/create-raffle.ts';
import type { CreateRaffleInput } from './raffles/raffle-input.ts';
import type { Raffle } from './raffles/raffle.entity.ts';
import { switchSales } from './raffles/switch-sales.ts';
import { openTicket } from './support/support-desk.ts';

const DAYS_OF_SALES = 27;

const BICYCLE: CreateRaffleInput = {
  title: 'Una bici para renovar la biblioteca',
  description:
    'Con cada boleto ayudas a comprar libros y estantes para la biblioteca de la escuela.',
  prizes: [{ title: 'Bicicleta de montaña' }, { title: 'Tableta' }, { title: 'Canasta de libros' }],
  currency: 'MXN',
  priceCents: 5000,
  bundles: [{ quantity: 5, priceCents: 20_000 }],
  numberCount: 2000,
  holdMinutes: 24 * 60,
  paymentNote: 'Esta rifa es un ejemplo: no envíes dinero.',
};

const JUNE_FESTIVAL: CreateRaffleInput = {
  title: 'Rifa da festa junina',
  prizes: [{ title: 'Cesta de doces típicos' }],
  currency: 'BRL',
  priceCents: 1000,
  numberCount: 1000,
  holdMinutes: 24 * 60,
  paymentNote: 'Esta rifa é um exemplo: não envie dinheiro.',
};

const DINNER: CreateRaffleInput = {
  title: 'Cena para dos',
  currency: 'MXN',
  priceCents: 3000,
  numberCount: 200,
};

/** Weeks of business, made by the real use cases under a clock that is set back. */
export async function seedHistory(tx: Transaction): Promise<void> {
  const today = tx.clock.now();
  const ago = (ms: number): Transaction => ({ ...tx, clock: { now: () => today - ms } });
  const start = ago((DAYS_OF_SALES + 1) * DAY);

  // Neither account can receive money: no bank has the code 000, and nobody has that domain.
  const spei = { clabe: '000000000000000000', beneficiary: 'Escuela de ejemplo' };
  const pix = { key: 'exemplo@example.com', name: 'Escola de exemplo', city: 'Sao Paulo' };
  await updateTenant(tx, { paymentDetails: { spei, pix } });
  const dinner = await openRaffle(start, DINNER);
  const festival = await openRaffle(start, JUNE_FESTIVAL);
  const bicycle = await openRaffle(start, BICYCLE);

  for (let day = DAYS_OF_SALES; day > 0; day--) {
    const then = ago(day * DAY - 6 * HOUR);
    const [first] = await sell(
      then,
      bicycle,
      3 + randomInt(2 + Math.ceil((DAYS_OF_SALES - day) / 3)),
    );
    if (day === 9) await refundOrder(then, present(first).id);
    await sell(then, festival, randomInt(1, 5));
    if (day > 20) await sell(then, dinner, 4);
  }

  await closeRaffle(ago(19 * DAY), dinner.id, {
    name: 'Sorteo de ejemplo',
    drawsAt: toInstant(today - 18 * DAY),
  });
  const result = Array.from({ length: 3 }, () => String(randomInt(1, 60_000)));
  await executeDraw(ago(17 * DAY), { raffleId: dinner.id, result });
  await publishDraw(ago(17 * DAY), dinner.id);

  const [unpaid] = await reserve(ago(40 * MINUTE), bicycle, 4);
  const question = {
    subject: 'Ya hice la transferencia',
    message: '¿Cuándo me llegan mis boletos?',
  };
  await openTicket(ago(10 * MINUTE), { ...question, category: 'buyer_payment' }, unpaid);
}

async function openRaffle(tx: Transaction, input: CreateRaffleInput): Promise<Raffle> {
  return switchSales(tx, (await createRaffle(tx, input)).id, 'publish');
}

async function sell(tx: Transaction, raffle: Raffle, count: number): Promise<Order[]> {
  const orders = await reserve(tx, raffle, count);
  await payOrders(tx, raffle, orders, { method: 'manual' });
  return orders;
}

async function reserve(tx: Transaction, raffle: Raffle, count: number): Promise<Order[]> {
  const requests = Array.from({ length: count }, () => {
    const serial = randomInt(10, 100);
    const input = {
      raffleId: raffle.id,
      idempotencyKey: newId(),
      buyerName: `Comprador ${serial}`,
      buyerEmail: `comprador${serial}@example.com`,
      // A range that is kept for fiction.
      buyerPhone: `+120255501${serial}`,
      whatsappConsent: false,
      ageConfirmed: true,
      quantity: randomInt(1, 7),
    };
    return toReservationRequest(tx, input, 'web');
  });
  return (await reserveInRaffle(tx, raffle.id, requests)).map((outcome) => {
    if (outcome instanceof KermesError) throw outcome;
    return outcome.order;
  });
}
