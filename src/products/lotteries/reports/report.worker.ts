import { present } from '../../../kernel/collections.ts';
import { threadTask } from '../../../kernel/threads/thread-task.ts';
import type { Cell } from '../../../platform/spreadsheets/write-csv.ts';
import { Checker } from '../checks/checker.ts';
import { betsPaidFor } from '../rules/bets.ts';
import type { Lottery } from '../rules/lotteries.ts';
import { termsOn } from '../rules/lotteries.ts';
import type { Result } from '../rules/prize-values.ts';
import type { LotteryGame } from '../wallets/game.entity.ts';

export interface ReportTask {
  lottery: Lottery;
  games: LotteryGame[];
  resultsJson: string;
}

export default threadTask(({ lottery, games, resultsJson }: ReportTask) =>
  games.map(rowWriter(lottery, JSON.parse(resultsJson) as Result[])),
);

/** Its cells are in the order of `REPORT_HEADER`. */
function rowWriter(lottery: Lottery, results: Result[]): (game: LotteryGame) => Cell[] {
  const prices = results.map(({ date }) => present(termsOn(lottery, date)).priceCents);
  const checker = new Checker(lottery, results);

  return (game) => {
    const { id, label, firstContest, lastContest } = game;
    const bets = betsPaidFor(lottery, game);
    let [played, costCents, prizes, unpriced, wonCents] = [0, 0, 0, 0, 0];
    results.forEach((result, index) => {
      if (result.number < firstContest || result.number > (lastContest ?? Infinity)) return;
      const check = checker.check(game, result);
      played++;
      costCents += bets * present(prices[index]);
      wonCents += check.amountCents;
      for (const { count, amountCents } of check.prizes) {
        prizes += count;
        if (amountCents === null) unpriced += count;
      }
    });

    const numbers =
      game.columns?.map((digits) => digits.join(' ')).join(' | ') ?? game.numbers.join(' ');
    const extra =
      game.clovers?.join(' ') ?? game.month ?? game.team ?? (game.mirror ? 'mirror' : null);
    const money = [{ cents: wonCents }, { cents: wonCents - costCents }];
    const what = [{ verbatim: id }, lottery.slug, label, numbers, extra, firstContest, lastContest];
    return [...what, played, { cents: costCents }, prizes, unpriced, ...money];
  };
}
