import { present } from '../../src/kernel/collections.ts';
import type { Result, Suite } from '../support/compare.ts';
import { figure } from '../support/compare.ts';
import type { Timings } from '../support/owner.ts';
import { onStage } from '../support/stage.ts';
import { timeRaffle } from './bulk/raffle.ts';
import { timeSchool } from './bulk/school.ts';
import { timeWallet } from './bulk/wallet.ts';
import { timeWorkbook } from './bulk/workbook.ts';

/** Each product's longest work, at two sizes. One round only, as that takes minutes. */
export const bulk: Suite = async (cluster, { scale }) => {
  const results: Result[] = [];
  for (const timeAll of [timeRaffle, timeWorkbook, timeWallet, timeSchool]) {
    const runs: [string, Timings][] = [];
    for (const rows of [100_000 * scale, 10_000 * scale]) {
      const timings = await onStage(cluster, (stage) => timeAll(stage, rows));
      runs.push([`${rows.toLocaleString('en')} rows`, timings]);
    }
    for (const name of Object.keys(present(runs[0])[1])) {
      const [work = '', unit = ''] = name.split(/ \(|\)/);
      const figures = runs.map(([size, timings]) => figure(size, [present(timings[name])]));
      results.push({ work, unit, figures });
    }
  }
  return results;
};
