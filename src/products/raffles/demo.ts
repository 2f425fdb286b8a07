import type { Transaction } from '../../kernel/context.ts';
import { createRaffle } from './raffles/create-raffle.ts';
import { switchSales } from './raffles/switch-sales.ts';

export async function seedDemo(tx: Transaction): Promise<{ raffle_id: string }> {
  const { id } = await createRaffle(tx, {
    title: 'Rifa de la kermés',
    currency: 'MXN',
    priceCents: 5000,
    numberCount: 10_000,
    paymentNote: 'Esta rifa es un ejemplo: no envíes dinero.',
  });
  await switchSales(tx, id, 'publish');
  return { raffle_id: id };
}
