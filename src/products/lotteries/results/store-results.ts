import { chunks, indexBy, present } from '../../../kernel/collections.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import type { RowProblem } from '../../../platform/imports/import-run.ts';
import { simplify } from '../../../platform/spreadsheets/table.ts';
import type { Problem } from '../../../wording/problem.ts';
import { resultProblems } from '../problems/result-problems.ts';
import type { Result } from '../rules/prize-values.ts';
import { announceDraws } from './announce-draws.job.ts';
import type { Reading, ReadResult } from './check-result.ts';
import { LotteryDraw } from './draw.entity.ts';
import { drawOrNull } from './find-draws.ts';

/** More new results than this at once are history, and not news. */
const MOST_NEWS = 5;
const BATCH_SIZE = 500;

export interface Stored {
  added: number;
  updated: number;
  unchanged: number;
}

interface Options {
  /** Whether a result that differs takes the stored one's place. */
  replace: boolean;
  onProgress?(written: number, total: number): Promise<void> | void;
}

/** Stores what is new. What conflicts with a stored result, or with another row, joins the problems. */
export function storeResults(
  ctx: Context,
  { lottery, problems }: Reading,
  read: ReadResult[],
  options: Options,
): Promise<Stored> {
  const { slug } = lottery;
  return transaction(ctx, async (tx) => {
    await tx.db.query(sql`select pg_advisory_xact_lock(hashtext(${`lottery results ${slug}`}))`);
    const latest = await drawOrNull(tx, slug);
    const given = withoutRepeats(read, problems);
    const numbers = given.map(({ result }) => result.number);
    const known = await tx.db.select(
      LotteryDraw,
      sql`where lottery = ${slug} and number = any(${numbers})`,
    );
    const stored = indexBy(known, ({ number }) => number);

    const writes: LotteryDraw[] = [];
    let unchanged = 0;
    for (const { row, result } of given) {
      const old = stored.get(result.number);
      const conflict = old && differenceOf(old, result);
      if (conflict && !options.replace) {
        const problem = resultProblems.kept({ contest: result.number, difference: conflict });
        problems.push({ row, column: null, problem });
      } else if (old && !conflict && result.prizes.length <= old.prizes.length) {
        unchanged++;
      } else {
        const prizes = old && result.prizes.length === 0 ? old.prizes : result.prizes;
        const revision = (old?.revision ?? 1) + (conflict ? 1 : 0);
        writes.push({ ...result, lottery: slug, prizes, revision });
      }
    }

    await write(tx, writes, options);
    const added = writes.filter(({ number }) => !stored.has(number));
    const corrected = writes.filter(
      ({ number, revision }) => revision > (stored.get(number)?.revision ?? 1),
    );
    await announceDraws(tx, newsAmong(added, latest), corrected);
    return { added: added.length, updated: writes.length - added.length, unchanged };
  });
}

/** A contest that a file gives in two ways is taken in neither. */
function withoutRepeats(read: ReadResult[], problems: RowProblem[]): ReadResult[] {
  return [...Map.groupBy(read, ({ result }) => result.number).values()].flatMap(
    ([first, ...others]) => {
      const { row, result } = present(first);
      const differing = others.find((other) => differenceOf(result, other.result));
      if (!differing) return [{ row, result }];
      const problem = resultProblems.contradictsRow({ contest: result.number, row });
      problems.push({ row: differing.row, column: null, problem });
      return [];
    },
  );
}

/** Describes the known result where the other contradicts it. A prize that one of them lacks does not. */
function differenceOf(known: Result, other: Result): Problem | null {
  for (const part of ['date', 'numbers', 'secondNumbers', 'clovers', 'month', 'team'] as const) {
    const [before, after] = [known[part], other[part]].map((value) => [value].flat().join(' '));
    const isSame =
      part === 'team' ? simplify(before ?? '') === simplify(after ?? '') : before === after;
    if (isSame) continue;
    return part === 'date'
      ? resultProblems.storedDay({ day: known.date })
      : resultProblems.storedPart({ part, value: before ?? '' });
  }
  const contradicted = known.prizes.find(({ tier, amountCents }) =>
    other.prizes.some((prize) => prize.tier === tier && prize.amountCents !== amountCents),
  );
  if (!contradicted) return null;
  const { tier, amountCents: cents } = contradicted;
  return resultProblems.storedPrize({
    tier,
    amount: { cents, currency: 'BRL' },
    reais: (cents / 100).toFixed(2),
  });
}

async function write(tx: Transaction, draws: LotteryDraw[], options: Options): Promise<void> {
  let written = 0;
  for (const batch of chunks(draws, BATCH_SIZE)) {
    await tx.db.insert(
      LotteryDraw,
      batch,
      sql`on conflict (lottery, number) do update
          set (date, numbers, second_numbers, clovers, month, team, prizes, revision) =
            (excluded.date, excluded.numbers, excluded.second_numbers, excluded.clovers,
             excluded.month, excluded.team, excluded.prizes, excluded.revision)`,
    );
    await options.onProgress?.((written += batch.length), draws.length);
  }
}

/** A long catch-up announces only its newest result, and a first load of history none. */
function newsAmong(added: LotteryDraw[], latest: LotteryDraw | null): LotteryDraw[] {
  const newer = added
    .filter(({ number }) => number > (latest?.number ?? 0))
    .toSorted((a, b) => a.number - b.number);
  if (newer.length <= MOST_NEWS) return newer;
  return latest ? newer.slice(-1) : [];
}
