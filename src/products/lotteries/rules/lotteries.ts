import { present } from '../../../kernel/collections.ts';

/** Caixa's games as data. Threads load this folder's plain modules, so they import no decorators. */
export interface Lottery {
  slug: string;
  name: string;
  /** `numbers` are drawn as a set; `columns` give a digit each; `tickets` are ranked, and not bet on. */
  kind: 'numbers' | 'columns' | 'tickets';
  lowest: number;
  highest: number;
  drawn: number;
  minPicks: number;
  maxPicks: number;
  /** Oldest first. The operator's own terms join these. */
  terms: Terms[];
  extra?: 'clovers' | 'month' | 'team';
  hasSecondDraw?: true;
  hasMirror?: true;
  /** The first contest of each tier that was added later. */
  tiersSince?: Record<string, number>;
  /** How Caixa's results service names it, in a URL and in a reply. */
  service: { path: string; type: string };
}

/** A price and the prize tiers, from a day on. */
export interface Terms {
  from: string;
  priceCents: number;
  /** From the top down. */
  tiers: { id: string; fixedCents: number | null }[];
}

export const CLOVERS = { highest: 6, drawn: 2 };
export const MONTHS = 12;
export const TEAMS = 80;
export const CAIXA_TIME_ZONE = 'America/Sao_Paulo';

/** Each tier is its id and, after `=`, its fixed prize in cents. */
export function readTiers(list: string): Terms['tiers'] {
  return list.split(/[ ,]+/).map((tier) => {
    const [id = '', fixed] = tier.split('=');
    return { id, fixedCents: fixed ? Number(fixed) : null };
  });
}

function terms(from: string, priceCents: number, tiers: string): Terms[] {
  return [{ from, priceCents, tiers: readTiers(tiers) }];
}

const JULY_2025 = '2025-07-10';

export const ALL_LOTTERIES: Lottery[] = [
  {
    slug: 'mega-sena',
    name: 'Mega-Sena',
    kind: 'numbers',
    lowest: 1,
    highest: 60,
    drawn: 6,
    minPicks: 6,
    maxPicks: 20,
    terms: terms(JULY_2025, 600, '6 5 4'),
    service: { path: 'megasena', type: 'MEGA_SENA' },
  },
  {
    slug: 'lotofacil',
    name: 'Lotofácil',
    kind: 'numbers',
    lowest: 1,
    highest: 25,
    drawn: 15,
    minPicks: 15,
    maxPicks: 20,
    terms: terms(JULY_2025, 350, '15 14 13=3500 12=1400 11=700'),
    service: { path: 'lotofacil', type: 'LOTOFACIL' },
  },
  {
    slug: 'quina',
    name: 'Quina',
    kind: 'numbers',
    lowest: 1,
    highest: 80,
    drawn: 5,
    minPicks: 5,
    maxPicks: 15,
    terms: terms(JULY_2025, 300, '5 4 3 2'),
    service: { path: 'quina', type: 'QUINA' },
  },
  {
    slug: 'lotomania',
    name: 'Lotomania',
    kind: 'numbers',
    lowest: 0,
    highest: 99,
    drawn: 20,
    minPicks: 50,
    maxPicks: 50,
    hasMirror: true,
    terms: terms(JULY_2025, 300, '20 19 18 17 16 15 0'),
    tiersSince: { 15: 1653 },
    service: { path: 'lotomania', type: 'LOTOMANIA' },
  },
  {
    slug: 'dupla-sena',
    name: 'Dupla Sena',
    kind: 'numbers',
    lowest: 1,
    highest: 50,
    drawn: 6,
    minPicks: 6,
    maxPicks: 15,
    hasSecondDraw: true,
    terms: terms(JULY_2025, 300, '6 5 4 3 second-6 second-5 second-4 second-3'),
    tiersSince: { 5: 866, 4: 866, 3: 1508, 'second-3': 1508 },
    service: { path: 'duplasena', type: 'DUPLA_SENA' },
  },
  {
    slug: 'timemania',
    name: 'Timemania',
    kind: 'numbers',
    lowest: 1,
    highest: 80,
    drawn: 7,
    minPicks: 10,
    maxPicks: 10,
    extra: 'team',
    terms: terms(JULY_2025, 350, '7 6 5 4=1050 3=350 team=850'),
    service: { path: 'timemania', type: 'TIMEMANIA' },
  },
  {
    slug: 'dia-de-sorte',
    name: 'Dia de Sorte',
    kind: 'numbers',
    lowest: 1,
    highest: 31,
    drawn: 7,
    minPicks: 7,
    maxPicks: 15,
    extra: 'month',
    terms: terms(JULY_2025, 250, '7 6 5=2500 4=500 month=250'),
    service: { path: 'diadesorte', type: 'DIA_DE_SORTE' },
  },
  {
    slug: 'super-sete',
    name: 'Super Sete',
    kind: 'columns',
    lowest: 0,
    highest: 9,
    drawn: 7,
    minPicks: 7,
    maxPicks: 21,
    terms: terms('2025-09-05', 300, '7 6 5 4 3=600'),
    service: { path: 'supersete', type: 'SUPER_SETE' },
  },
  {
    slug: 'mais-milionaria',
    name: '+Milionária',
    kind: 'numbers',
    lowest: 1,
    highest: 50,
    drawn: 6,
    minPicks: 6,
    maxPicks: 12,
    extra: 'clovers',
    terms: terms(
      JULY_2025,
      600,
      '6+2 6+0-1 5+2 5+0-1 4+2 4+0-1 3+2=5000 3+1=2400 2+2=1200 2+1=600',
    ),
    service: { path: 'maismilionaria', type: 'MAIS_MILIONARIA' },
  },
  {
    slug: 'federal',
    name: 'Loteria Federal',
    kind: 'tickets',
    lowest: 0,
    highest: 99_999,
    drawn: 5,
    minPicks: 0,
    maxPicks: 0,
    terms: [],
    service: { path: 'federal', type: 'LOTERIA_FEDERAL' },
  },
];

export function poolSize({ lowest, highest }: Lottery): number {
  return highest - lowest + 1;
}

/** Before the first known terms, those are the best that there is. */
export function termsOn({ terms: known }: Lottery, day: string): Terms | undefined {
  return known.findLast(({ from }) => from <= day) ?? known[0];
}

/** For a slug that is known to be right. It lacks the operator's terms, which `findLottery` adds. */
export function lotteryNamed(slug: string): Lottery {
  return present(ALL_LOTTERIES.find((lottery) => lottery.slug === slug));
}
