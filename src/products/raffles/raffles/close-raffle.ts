import { now } from '../../../kernel/clock.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { notifyOwners } from '../../../platform/messages/notify-owners.ts';
import { commitToContest, isDrawable } from '../draws/commit-to-contest.ts';
import type { Contest } from '../draws/contest.ts';
import { freezeTickets } from '../draws/freeze-tickets.ts';
import { endAllHolds } from '../orders/end-holds.ts';
import { lockRaffle } from './lock-raffle.ts';
import { nextRaffleStatus, Raffle } from './raffle.entity.ts';

/** Ends sales, expires what is unpaid, freezes the tickets and commits to the contest. */
export async function closeRaffle(
  tx: Transaction,
  id: string,
  given?: Contest | null,
): Promise<Raffle> {
  const raffle = await lockRaffle(tx, id);
  const status = nextRaffleStatus(raffle.status, 'close');
  await endAllHolds(tx, raffle, 'expire');
  await updateOwned(tx, Raffle, [raffle], { status, closedAt: now(tx.clock) });
  const tickets = await freezeTickets(tx, raffle);

  // A planned contest that has taken place meanwhile cannot decide anything fairly.
  const planned = raffle.contest && raffle.contest.drawsAt > now(tx.clock) ? raffle.contest : null;
  const contest = given ?? planned;
  if (!isDrawable(raffle, tickets)) await announceShortfall(tx, raffle);
  else if (contest) await commitToContest(tx, raffle.id, contest);
  return raffle;
}

function announceShortfall(tx: Transaction, { id, title }: Raffle): Promise<void> {
  return notifyOwners(tx, {
    kind: 'raffle_undersold',
    subjectId: id,
    wording: {
      BR: {
        title: `Vendas insuficientes: ${title}`,
        text: 'A rifa fechou sem atingir o mínimo de vendas. Cancele-a para ver a quem devolver o dinheiro.',
      },
      MX: {
        title: `Ventas insuficientes: ${title}`,
        text: 'La rifa cerró sin alcanzar el mínimo de ventas. Cancélala para ver a quién devolverle su dinero.',
      },
    },
  });
}
