import { sql } from '../../kernel/database/sql.ts';
import { defineJob, EVERY_HOUR } from '../../kernel/jobs/job.ts';
import { defineModule } from '../../kernel/module.ts';
import { RateWindow } from './rate-window.entity.ts';

const pruneRateWindows = defineJob({
  name: 'prune-rate-windows',
  schedule: EVERY_HOUR,
  async run(ctx) {
    await ctx.db.query(sql`
      delete from rate_windows where subject in (
        select subject from rate_windows
        where ${ctx.clock.now()} >= all(expiries) for update skip locked)`);
  },
});

export const limits = defineModule({ entities: [RateWindow], jobs: [pruneRateWindows] });
