import { MINUTE } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { transaction } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { newId } from '../../../kernel/ids.ts';
import { defineJob } from '../../../kernel/jobs/job.ts';
import { issuePass, readPass } from '../../../kernel/keyring/passes.ts';
import type { RawRoute } from '../../../kernel/raw-route.ts';
import { errors } from '../../../wording/errors.ts';
import { findLottery } from '../rules/find-lottery.ts';
import { importResults, MAX_RESULTS_FILE_BYTES } from './import-results.ts';
import { newResultImport, ResultImport } from './result-import.entity.ts';

interface Grant {
  id: string;
  lottery: string;
  replace: boolean;
}

/** The operator belongs to no tenant, so this does not go through a tenant's uploads. */
export async function createResultUpload(
  ctx: Context,
  slug: string,
  replace: boolean,
): Promise<{ id: string; url: string }> {
  const grant: Grant = { id: newId(), lottery: (await findLottery(ctx, slug)).slug, replace };
  const pass = issuePass(ctx, 'results', grant, 15 * MINUTE);
  return { id: grant.id, url: `${ctx.config.publicUrl}/lottery-results/${pass}` };
}

export const receiveResultsFile: RawRoute = {
  method: 'PUT',
  path: '/lottery-results/*',
  maxBodyBytes: MAX_RESULTS_FILE_BYTES,
  admit: (ctx, params) => void readPass(ctx, 'results', params['*']),
  async handle(ctx, { params, body }) {
    const grant = readPass(ctx, 'results', params['*']) as Grant;
    const { id, lottery } = grant;
    await transaction(ctx, async (tx) => {
      const run = { ...newResultImport(tx, lottery, 'upload'), id };
      const created = await tx.db.query(
        sql`${tx.db.table(ResultImport).insert([run])} on conflict do nothing returning id`,
      );
      if (created.length === 0) throw new KermesError(errors.invalid_token);
      await tx.db.query(sql`update lottery_result_imports set content = ${body} where id = ${id}`);
      await tx.jobs.enqueue(tx.db, importUploadedResults, [grant]);
    });
    return { status: 204 };
  },
};

export const importUploadedResults = defineJob<Grant>({
  name: 'import-lottery-results',
  queue: { retryLimit: 5, retryDelay: 5, expireInSeconds: 600 },
  async run(ctx, grants) {
    for (const { id, lottery, replace } of grants) {
      const update = async (changes: Partial<ResultImport>): Promise<void> => {
        await ctx.db.query(sql`${ctx.db.table(ResultImport).update(changes)} where id = ${id}`);
      };
      const { content } = await ctx.db.queryOne<{ content: Buffer | null }>(
        sql`select content from lottery_result_imports where id = ${id}`,
      );
      if (!content) continue;

      const outcome = await importResults(ctx, await findLottery(ctx, lottery), content, {
        replace,
        onProgress: (written, total) => update({ progress: written / total }),
      });
      await update({ ...outcome, content: null });
    }
  },
});
