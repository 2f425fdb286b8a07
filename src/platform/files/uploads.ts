import { DAY, fromNow, MINUTE, now } from '../../kernel/clock.ts';
import type { Context } from '../../kernel/context.ts';
import { tenantOf } from '../../kernel/context.ts';
import { KermesError, ValidationError } from '../../kernel/errors.ts';
import { newId } from '../../kernel/ids.ts';
import { defineJob, EVERY_HOUR } from '../../kernel/jobs/job.ts';
import { issuePass, readPass } from '../../kernel/keyring/passes.ts';
import type { RawRoute } from '../../kernel/raw-route.ts';
import { errors } from '../../wording/errors.ts';
import { throttle } from '../limits/sliding-window.ts';
import { fileProblems } from '../problems/file-problems.ts';
import { Upload } from './upload.entity.ts';

const MAX_UPLOAD_BYTES = 10 * 1024 * 1024;

interface Grant {
  id: string;
  tenantId: string;
}

export async function createUpload(ctx: Context): Promise<{ id: string; url: string }> {
  const grant: Grant = { id: newId(), tenantId: tenantOf(ctx) };
  await throttle(ctx, { subject: `uploads:${grant.tenantId}`, limit: 300, lengthMs: 60 * MINUTE });
  return {
    id: grant.id,
    url: `${ctx.config.publicUrl}/uploads/${issuePass(ctx, 'upload', grant, 15 * MINUTE)}`,
  };
}

export const receiveUpload: RawRoute = {
  method: 'PUT',
  path: '/uploads/*',
  maxBodyBytes: MAX_UPLOAD_BYTES,
  admit: (ctx, params) => void readPass(ctx, 'upload', params['*']),
  async handle(ctx, { params, body }) {
    if (body.length === 0) throw new ValidationError({ file: fileProblems.empty() });
    const { id, tenantId } = readPass(ctx, 'upload', params['*']) as Grant;
    // Once only, so that a file cannot change after it was checked.
    const stored = await ctx.db
      .forTenant(tenantId)
      .kysely({ Upload })
      .insertInto('Upload')
      .values({ id, tenantId, createdAt: now(ctx.clock), content: body })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!stored) throw new KermesError(errors.invalid_token);
    return { status: 204 };
  },
};

export const pruneUploads = defineJob({
  name: 'prune-uploads',
  schedule: EVERY_HOUR,
  async run({ db, clock }) {
    const tables = db.acrossTenants.kysely({ Upload });
    // One that is being imported is locked.
    const old = tables
      .selectFrom('Upload')
      .select('id')
      .where('imageType', 'is', null)
      .where('createdAt', '<', fromNow(clock, -DAY))
      .forUpdate()
      .skipLocked();
    await tables.deleteFrom('Upload').where('id', 'in', old).execute();
  },
});
