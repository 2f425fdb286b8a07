import { Field, ObjectType } from 'type-graphql';
import type { Actor } from '../../kernel/actor.ts';
import { MINUTE } from '../../kernel/clock.ts';
import type { Context } from '../../kernel/context.ts';
import { actingAs } from '../../kernel/context.ts';
import { issuePass, readPass } from '../../kernel/keyring/passes.ts';
import type { RawRoute } from '../../kernel/raw-route.ts';
import { today } from '../plans/quotas.ts';
import { csvHeaders, writeCsv } from '../spreadsheets/write-csv.ts';
import { currentTenant } from '../tenants/current-tenant.ts';
import type { Report } from './report.ts';
import { takeTurns } from './take-turns.ts';

@ObjectType()
export class ExportPayload {
  @Field(() => String, {
    description: 'GET it within five minutes. It needs no sign-in, so do not pass it on.',
  })
  url!: string;
}

interface Exports<Kind, Request> {
  link(ctx: Context, kind: Kind, request: Request): ExportPayload;
  route: RawRoute;
}

/** CSV files that are written while they download. The schema's guards decide who gets a link. */
export function defineExports<Kind extends string, Request>(
  path: string,
  reports: Record<Kind, Report<Request>>,
): Exports<Kind, Request> {
  /** Whoever downloads, the access log names who asked. */
  type Grant = { kind: Kind; request: Request; actor: Actor };
  return {
    link(ctx, kind, request) {
      const grant: Grant = { kind, request, actor: ctx.actor };
      return { url: `${ctx.config.publicUrl}${path}/${issuePass(ctx, path, grant, 5 * MINUTE)}` };
    },
    route: {
      method: 'GET',
      path: `${path}/*`,
      async handle(visitor, { params }) {
        const { kind, request, actor } = readPass(visitor, path, params['*']) as Grant;
        const ctx = actingAs(visitor, actor);
        const { country } = await currentTenant(ctx);
        const { header, batches } = reports[kind];
        return {
          headers: csvHeaders(`${kind}-${today(ctx)}`),
          body: takeTurns(ctx, writeCsv(country, header, batches(ctx, request))),
        };
      },
    },
  };
}
