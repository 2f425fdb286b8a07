import type { Context, Transaction } from '../../../kernel/context.ts';
import { systemContext, transaction } from '../../../kernel/context.ts';
import { newOwned } from '../../../kernel/database/tenant-owned.ts';
import { defineJob } from '../../../kernel/jobs/job.ts';
import { fact, recordEvents } from '../../../platform/events/record-events.ts';
import { Tenant } from '../../../platform/tenants/tenant.entity.ts';
import { Checker } from '../checks/checker.ts';
import { drawPublished, gamesChecked } from '../events.ts';
import { LOTTERIES } from '../product.ts';
import { findLottery } from '../rules/find-lottery.ts';
import { gamesInBatches, playsIn } from '../wallets/games.ts';
import { LotteryAnnouncement } from './announcement.entity.ts';
import { LotteryDraw, ticketsOf } from './draw.entity.ts';
import { findDraw } from './find-draws.ts';

const MOST_LISTED_WINNERS = 100;

interface News {
  tenantId: string;
  lottery: string;
  number: number;
}

/** A corrected result goes to the tenants that heard the wrong one. */
export async function announceDraws(
  tx: Transaction,
  added: LotteryDraw[],
  corrected: LotteryDraw[],
): Promise<void> {
  const lottery = (added[0] ?? corrected[0])?.lottery;
  if (!lottery) return;
  const players = await tx.db.em.find(
    Tenant,
    { products: { $contains: [LOTTERIES] } },
    { fields: ['id'] },
  );
  const misinformed = await tx.db.acrossTenants
    .kysely({ LotteryAnnouncement })
    .selectFrom('LotteryAnnouncement')
    .select(['tenantId', 'lottery', 'number'])
    .distinct()
    .where('lottery', '=', lottery)
    .where((eb) => eb('number', '=', eb.fn.any(eb.val(corrected.map(({ number }) => number)))))
    .execute();
  const news = added.flatMap(({ number }) =>
    players.map(({ id }) => ({ tenantId: id, lottery, number })),
  );
  const oldestFirst = [...misinformed, ...news].toSorted((a, b) => a.number - b.number);
  await tx.jobs.enqueue(tx.db, announceDraw, oldestFirst);
}

export const announceDraw = defineJob<News>({
  name: 'announce-lottery-draw',
  queue: { retryLimit: 20, retryDelay: 5, retryBackoff: true, retryDelayMax: 3600 },
  async run({ services }, batch) {
    for (const { tenantId, lottery, number } of batch) {
      const ctx = systemContext(services, tenantId);
      await announce(ctx, await findDraw(ctx, lottery, number));
    }
  },
});

async function announce(ctx: Context, draw: LotteryDraw): Promise<void> {
  const { lottery, number, revision, date, numbers, secondNumbers, clovers, month, team } = draw;
  const { winningGameIds, ...totals } = await checkAllGames(ctx, draw);
  const facts = [
    fact(drawPublished, {
      lottery,
      number,
      date,
      numbers,
      secondNumbers,
      clovers,
      month,
      team,
      revision,
      tickets: ticketsOf(draw),
    }),
  ];
  if (totals.checked > 0)
    facts.push(fact(gamesChecked, { lottery, number, ...totals, winningGameIds }));

  await transaction(ctx, async (tx) => {
    const announcement = { ...newOwned(tx), lottery, number, revision, ...totals };
    const recorded = await tx.db
      .kysely({ LotteryAnnouncement })
      .insertInto('LotteryAnnouncement')
      .values(announcement)
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (recorded) await recordEvents(tx, facts);
  });
}

interface Totals {
  checked: number;
  winning: number;
  amountCents: number;
  winningGameIds: string[];
}

async function checkAllGames(ctx: Context, draw: LotteryDraw): Promise<Totals> {
  const checker = new Checker(await findLottery(ctx, draw.lottery), [draw]);
  const totals: Totals = { checked: 0, winning: 0, amountCents: 0, winningGameIds: [] };
  for await (const games of gamesInBatches(ctx, playsIn(draw))) {
    for (const game of games) {
      const { prizes, amountCents } = checker.check(game, draw);
      totals.checked++;
      if (prizes.length === 0) continue;
      totals.amountCents += amountCents;
      if (++totals.winning <= MOST_LISTED_WINNERS) totals.winningGameIds.push(game.id);
    }
  }
  return totals;
}
