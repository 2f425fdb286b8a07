import { range } from '../../../kernel/collections.ts';
import type { Headings, TableRequest } from '../../../platform/spreadsheets/table.ts';
import type { Lottery } from '../rules/lotteries.ts';
import { CLOVERS } from '../rules/lotteries.ts';
import type { Tier } from '../rules/tiers.ts';
import { allTiers } from '../rules/tiers.ts';

const WORDS_FOR_HITS: Record<number, string> = {
  6: 'sena',
  5: 'quina',
  4: 'quadra',
  3: 'terno',
  2: 'duque',
};
export const EXTRA_NAMES = {
  month: ['Mês da Sorte', 'Mês de Sorte', 'Mês Sorte', 'Mês', 'month'],
  team: ['Time Coração', 'Time do Coração', 'Time', 'team'],
};

/** The columns of one list of numbers, such as `ball1` to `ball6`. */
export function numbered(name: string, count: number): string[] {
  return range(1, count).map((place) => `${name}${place}`);
}

/** Caixa's headings, today's and older ones, for one lottery. */
export function resultsTable(lottery: Lottery): TableRequest {
  const { drawn, extra, hasSecondDraw } = lottery;
  const headings: Headings<string> = {
    contest: ['Concurso', 'Extração', 'Nº Concurso', 'Número do Concurso', 'Conc', 'contest'],
    date: ['Data do Sorteio', 'Data Sorteio', 'Data', 'Data Apuração', 'date'],
  };
  for (const place of range(1, drawn)) {
    headings[`ball${place}`] = inRound(lottery, 0, ballNames(place));
    if (hasSecondDraw) headings[`second${place}`] = inRound(lottery, 1, ballNames(place));
  }
  if (extra === 'month' || extra === 'team') headings[extra] = EXTRA_NAMES[extra];
  for (const place of extra === 'clovers' ? range(1, CLOVERS.drawn) : []) {
    headings[`clover${place}`] = cloverNames(place);
  }
  const required = Object.keys(headings);

  // A file of another game would otherwise pass with its first few numbers.
  headings.surplus = [...ballNames(drawn + 1), ...(extra === 'clovers' ? [] : cloverNames(1))];
  for (const tier of allTiers(lottery)) {
    const names = inRound(lottery, tier.round, tierNames(lottery, tier));
    const after = (...words: string[]): string[] =>
      words.flatMap((word) => names.map((name) => `${word} ${name}`));
    headings[`winners ${tier.id}`] = after('Ganhadores');
    headings[`prize ${tier.id}`] = after('Rateio', 'Valor Rateio', 'Valor');
  }
  return { headings, required, maxRows: 20_000 };
}

export function cloverNames(place: number): string[] {
  return [`Trevo${place}`, `${place}º Trevo`, `clover${place}`];
}

export function ballNames(place: number): string[] {
  const before = ['Bola', 'Coluna', 'Dezena', 'Número', 'Prêmio', 'ball', 'D', 'N', 'B'];
  const after = ['ª Dezena', 'º Prêmio', 'º Número', 'ª Coluna', 'ª Bola', 'a Dezena'];
  return [...before.map((word) => `${word}${place}`), ...after.map((word) => `${place}${word}`)];
}

/** Where Dupla Sena's file repeats a heading without naming the draw, the first one is the first. */
function inRound({ hasSecondDraw }: Lottery, round: number, names: string[]): string[] {
  if (!hasSecondDraw) return names;
  const suffixes = [` sorteio ${round + 1}`, ` ${round + 1}º sorteio`, ''];
  return suffixes.flatMap((suffix) => names.map((name) => name + suffix));
}

/** How a file's heading, or the service's `descricaoFaixa`, names a tier. */
export function tierNames({ kind }: Lottery, { id, hits, clovers }: Tier): string[] {
  if (kind === 'tickets') return [`${id}º prêmio`, `${id} acertos`];
  if (hits === null) return id === 'month' ? EXTRA_NAMES.month : EXTRA_NAMES.team;

  const names = [`${hits} acertos`, `${hits} números`];
  if (clovers) {
    const count = clovers.length > 1 ? '1 ou nenhum' : clovers.join();
    return names.flatMap((name) => [`${name} + ${count} trevos`, `${name} + ${count} trevo`]);
  }
  const word = hits === 0 ? 'nenhum número' : WORDS_FOR_HITS[hits];
  return word ? [...names, word] : names;
}
