import { defineJob, EVERY_HOUR } from '../../kernel/jobs/job.ts';
import { defineModule } from '../../kernel/module.ts';
import { RateWindow } from './rate-window.entity.ts';

const pruneRateWindows = defineJob({
  name: 'prune-rate-windows',
  schedule: EVERY_HOUR,
  async run(ctx) {
    const db = ctx.db.kysely({ RateWindow });
    const lapsed = db
      .selectFrom('RateWindow')
      .select('subject')
      .where((row) => row(row.val(ctx.clock.now()), '>=', row.fn<number>('all', ['expiries'])))
      .forUpdate()
      .skipLocked();
    await db.deleteFrom('RateWindow').where('subject', 'in', lapsed).execute();
  },
});

export const limits = defineModule({ entities: [RateWindow], jobs: [pruneRateWindows] });
