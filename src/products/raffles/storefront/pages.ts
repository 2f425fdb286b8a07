import type { Context } from '../../../kernel/context.ts';
import type { Preview, WebPage } from '../../../kernel/page.ts';
import { imageUrl } from '../../../platform/files/images.ts';
import type { Country } from '../../../platform/tenants/country.ts';
import { visitOrder } from '../orders/order-links.ts';
import { loadRaffle } from '../raffles/load-raffle.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import { visitRaffle } from './visit-raffle.ts';

const WORDING: Record<Country, { locale: string; each: string }> = {
  BR: { locale: 'pt-BR', each: 'por número' },
  MX: { locale: 'es-MX', each: 'por boleto' },
};

function previewOf(ctx: Context, raffle: Raffle): Preview {
  const { locale, each } = WORDING[raffle.country];
  const price = (raffle.priceCents / 100).toLocaleString(locale, {
    style: 'currency',
    currency: raffle.currency,
  });
  const about = raffle.description ?? raffle.prizes.map(({ title }) => title).join(', ');
  return {
    title: raffle.title,
    description: `${price} ${each} · ${about.slice(0, 200).toWellFormed()}`,
    imageUrl: imageUrl(ctx, raffle.imageId),
    locale,
  };
}

export const buyerPages: WebPage[] = [
  {
    path: '/r/:id',
    app: 'buyer',
    async preview(ctx, { id = '' }) {
      return previewOf(ctx, (await visitRaffle(ctx, id, 'read')).raffle);
    },
  },
  {
    path: '/o/:token',
    app: 'buyer',
    async preview(ctx, { token = '' }) {
      const { visit, order } = await visitOrder(ctx, token, 'read');
      return previewOf(ctx, await loadRaffle(visit, order.raffleId));
    },
  },
];
