import type { Context } from '../../kernel/context.ts';
import { createRaffle } from './raffles/create-raffle.ts';
import { switchSales } from './raffles/switch-sales.ts';

export async function seedDemo(ctx: Context): Promise<{ raffle_id: string }> {
  const { id } = await createRaffle(ctx, {
    title: 'Rifa de la kermés',
    currency: 'MXN',
    priceCents: 5000,
    numberCount: 10_000,
    paymentNote: 'Esta rifa es un ejemplo: no envíes dinero.',
  });
  await switchSales(ctx, id, 'publish');
  return { raffle_id: id };
}
