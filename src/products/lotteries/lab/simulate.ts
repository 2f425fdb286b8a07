import { indexBy, present, range } from '../../../kernel/collections.ts';
import { simplify } from '../../../platform/spreadsheets/table.ts';
import type { Recipe } from '../generator/generate-bets.ts';
import { generateBets } from '../generator/generate-bets.ts';
import { labProblems } from '../problems/lab-problems.ts';
import type { Bet } from '../rules/bets.ts';
import { refuse, shapeOf } from '../rules/bets.ts';
import type { Lottery } from '../rules/lotteries.ts';
import { TEAMS } from '../rules/lotteries.ts';
import type { Result } from '../rules/prize-values.ts';
import { randomBet } from '../rules/random-bets.ts';
import { Random } from '../rules/random.ts';
import { Scorer } from '../rules/scoring.ts';
import type { PricedContest } from './contests.ts';
import { imaginedContests, pastContests } from './contests.ts';
import { Playthrough } from './playthrough.ts';
import type { BalancePoint, PlayOutcome, SimulationResult } from './simulation-result.ts';

const BALANCE_POINTS = 100;
const NOTICE =
  'A difference from random play is luck. Every game of a size has the same odds, and past ' +
  'results say nothing about future ones.';

export interface SimulationTask {
  lottery: Lottery;
  seed: string;
  today: string;
  /** Batches of `Bet`s as JSON, which takes less memory, or how to generate them. */
  games: string[] | Recipe;
  /** `Result`s: the ones to replay or, for Monte Carlo, the ones that value the prizes. */
  resultsJson: string;
  /** For Monte Carlo. */
  draws: number | null;
  /** Shared with the caller, who reads the share that is done from it. */
  progress: Float64Array;
}

/** What one set of games has won so far. */
class Account {
  readonly play: Playthrough;
  readonly won: number[];
  prizeCents = 0;
  unpricedPrizes = 0;

  constructor(scorer: Scorer) {
    this.play = new Playthrough(scorer);
    this.won = scorer.tiers.map(() => 0);
  }

  playThrough(contests: PricedContest[]): void {
    this.play.prizesIn(contests).forEach((prizes, index) => {
      present(contests[index]).values.forEach((value, tier) => {
        if (value === undefined) return;
        const count = present(prizes[tier]);
        this.won[tier] = present(this.won[tier]) + count;
        if (value === null) this.unpricedPrizes += count;
        else this.prizeCents += count * value;
      });
    });
  }

  outcome(costCents: number): PlayOutcome {
    const { prizeCents, unpricedPrizes } = this;
    return {
      prizeCents,
      unpricedPrizes,
      netCents: prizeCents - costCents,
      returnRate: prizeCents / costCents,
    };
  }
}

/** Plays the games, and as many random ones, through the same past or imagined draws. */
export function simulate(task: SimulationTask): SimulationResult {
  const { lottery, games, seed, today } = task;
  const results = JSON.parse(task.resultsJson) as Result[];
  const teams = teamsFor(task.draws ? playedTeams(games) : results.map(({ team }) => team));
  const scorer = new Scorer(lottery, teams);

  const [played, random] = [new Account(scorer), new Account(scorer)];
  const chance = new Random(`${seed} random play`);
  let gameCount = 0;
  for (const bet of betsOf(games)) {
    gameCount++;
    played.play.add(bet);
    random.play.add({ ...randomBet(lottery, shapeOf(bet), teams, chance), mirror: bet.mirror });
  }

  const past = pastContests(scorer, task.draws ? [] : results);
  const imagine = imaginedContests(scorer, { results, today, teams }, new Random(`${seed} draws`));
  const draws = task.draws ?? past.length;
  const step = Math.ceil(draws / BALANCE_POINTS);

  const timesOffered = scorer.tiers.map(() => 0);
  const balance: BalancePoint[] = [];
  let costCents = 0;
  for (let done = 0; done < draws; done += step) {
    const end = Math.min(done + step, draws);
    const contests = task.draws ? range(done + 1, end).map(imagine) : past.slice(done, end);
    played.playThrough(contests);
    random.playThrough(contests);
    for (const { priceCents, values } of contests) {
      costCents += priceCents * played.play.betsPaid;
      values.forEach(
        (value, tier) =>
          (timesOffered[tier] = present(timesOffered[tier]) + Number(value !== undefined)),
      );
    }
    if (!Number.isSafeInteger(costCents + played.prizeCents + random.prizeCents)) {
      refuse('draws', labProblems.sumsTooLarge());
    }
    const at = present(contests.at(-1)).number;
    balance.push({
      at,
      netCents: played.prizeCents - costCents,
      randomNetCents: random.prizeCents - costCents,
    });
    task.progress[0] = end / draws;
  }

  const expected = played.play.expectedPrizes();
  return {
    games: gameCount,
    draws,
    costCents,
    drawsAtAssumedPrice: past.filter(({ isPriceAssumed }) => isPriceAssumed).length,
    played: played.outcome(costCents),
    random: random.outcome(costCents),
    tiers: scorer.tiers.map(({ id }, tier) => ({
      tier: id,
      won: present(played.won[tier]),
      wonAtRandom: present(random.won[tier]),
      expected: present(expected[tier]) * present(timesOffered[tier]),
    })),
    balance,
    notice: NOTICE,
  };
}

function* betsOf(games: SimulationTask['games']): Generator<Bet> {
  if (!Array.isArray(games)) yield* generateBets(games);
  else for (const batch of games) yield* JSON.parse(batch) as Bet[];
}

function playedTeams(games: SimulationTask['games']): (string | null | undefined)[] {
  return Array.isArray(games)
    ? Array.from(betsOf(games), ({ team }) => team)
    : [games.extras.team, ...games.teams];
}

/** These teams, and stand-ins for the rest of Caixa's list. */
function teamsFor(named: (string | null | undefined)[]): string[] {
  const teams = [
    ...indexBy(
      named.flatMap((team) => team ?? []),
      simplify,
    ).values(),
  ];
  return [...teams, ...range(teams.length + 1, TEAMS).map((place) => `team ${place}`)];
}
