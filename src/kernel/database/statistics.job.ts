import { defineJob } from '../jobs/job.ts';
import { analyzeGrown } from './statistics.sql.ts';

export const analyzeGrownTables = defineJob({
  name: 'analyze-grown-tables',
  schedule: '*/2 * * * * *',
  run: ({ db }) => analyzeGrown(db),
});
