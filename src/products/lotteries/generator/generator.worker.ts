import { present } from '../../../kernel/collections.ts';
import { threadTask } from '../../../kernel/threads/thread-task.ts';
import { labProblems } from '../problems/lab-problems.ts';
import type { Bet } from '../rules/bets.ts';
import { refuse } from '../rules/bets.ts';
import { Random } from '../rules/random.ts';
import type { Recipe } from './generate-bets.ts';
import { generateBets, withExtras } from './generate-bets.ts';
import type { WheelTerms } from './wheel.ts';
import { keepsGuarantee, WheelSearch } from './wheel.ts';

export interface GeneratorTask {
  recipe: Recipe;
  wheel?: { pool: number[]; terms: WheelTerms; mostTickets: number };
}

export default threadTask(({ recipe, wheel }: GeneratorTask): Bet[] => {
  if (!wheel) return [...generateBets(recipe)];

  const { pool, terms, mostTickets } = wheel;
  const tickets = new WheelSearch(terms).run(mostTickets);
  if (!tickets) refuse('numbers', labProblems.wheelTooLarge({ most: mostTickets }));
  if (!keepsGuarantee(terms, tickets)) throw new Error('The wheel misses its guarantee.');

  const random = new Random(recipe.seed);
  return tickets
    .map((mask) => pool.filter((_, place) => mask & (1 << place)))
    .toSorted((a, b) => a.map((number, at) => number - present(b[at])).find(Boolean) ?? 0)
    .map((numbers) => withExtras({ numbers, columns: null }, recipe, random));
});
