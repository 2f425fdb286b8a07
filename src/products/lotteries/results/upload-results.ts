import { MINUTE } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { longTransaction, transaction } from '../../../kernel/context.ts';
import { KermesError } from '../../../kernel/errors.ts';
import { newId } from '../../../kernel/ids.ts';
import { defineJob } from '../../../kernel/jobs/job.ts';
import { issuePass, readPass } from '../../../kernel/keyring/passes.ts';
import type { RawRoute } from '../../../kernel/raw-route.ts';
import { interruption } from '../../../platform/imports/define-import.ts';
import { errors } from '../../../wording/errors.ts';
import { findLottery } from '../rules/find-lottery.ts';
import { importResults, MAX_RESULTS_FILE_BYTES, outcomeOf } from './import-results.ts';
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
): Promise<Grant & { url: string }> {
  const grant: Grant = { id: newId(), lottery: (await findLottery(ctx, slug)).slug, replace };
  const pass = issuePass(ctx, 'results', grant, 15 * MINUTE);
  return { ...grant, url: `${ctx.config.publicUrl}/lottery-results/${pass}` };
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
      if ((await tx.db.em.count(ResultImport, { id })) > 0)
        throw new KermesError(errors.invalid_token);
      await tx.db.em.insert(ResultImport, { ...newResultImport(tx, lottery, 'upload'), id });
      // The entity manager would write the file into the statement's text.
      await tx.db
        .kysely({ ResultImport })
        .updateTable('ResultImport')
        .set({ content: body })
        .where('id', '=', id)
        .execute();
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
      const { content } = await ctx.db.em.findOneOrFail(
        ResultImport,
        { id },
        { populate: ['content'] },
      );
      if (!content) continue;

      await importResults(ctx, await findLottery(ctx, lottery), content, {
        replace,
        async onProgress(written, total) {
          // Outside the transaction, where it can be seen.
          await ctx.db.em.nativeUpdate(ResultImport, { id }, { progress: written / total });
        },
        record: (commit) =>
          longTransaction(ctx, async (tx) => {
            const outcome = await commit(tx);
            await tx.db.em.nativeUpdate(ResultImport, { id }, { ...outcome, content: null });
          }),
      });
    }
  },
  async giveUp({ db }, { id }) {
    const outcome = { ...outcomeOf(null, interruption()), content: null };
    await db.em.nativeUpdate(ResultImport, { id, status: 'running' }, outcome);
  },
});
