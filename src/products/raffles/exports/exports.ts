import { Args, ArgsType, Ctx, Field, ID, Mutation, ObjectType, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Actor } from '../../../kernel/actor.ts';
import { MINUTE, now } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { ValidationError } from '../../../kernel/errors.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import { issuePass, readPass } from '../../../kernel/keyring/passes.ts';
import type { RawRoute } from '../../../kernel/raw-route.ts';
import { csvHeaders, writeCsv } from '../../../platform/spreadsheets/write-csv.ts';
import { currentTenant } from '../../../platform/tenants/current-tenant.ts';
import { IncludeBuyerArgs } from '../buyers/buyer-details.ts';
import { Raffle } from '../raffles/raffle.entity.ts';
import type { ExportRequest, Report } from './export-rows.ts';
import { ordersReport, salesReport, ticketsReport } from './export-rows.ts';

const ExportKind = defineEnum('ExportKind', ['orders', 'tickets', 'sales']);
type ExportKind = Enum<typeof ExportKind>;

const REPORTS: Record<ExportKind, Report> = {
  orders: ordersReport,
  tickets: ticketsReport,
  sales: salesReport,
};

interface Grant extends ExportRequest {
  kind: ExportKind;
  /** Whoever downloads, the access log names who asked. */
  actor: Actor;
}

@ArgsType()
class ExportArgs extends IncludeBuyerArgs {
  @Field(() => ExportKind)
  kind!: ExportKind;

  @Field(() => ID, { ...nullable, description: 'Required for tickets.' })
  raffleId?: string | null;
}

@ObjectType()
class ExportPayload {
  @Field(() => String, {
    description: 'GET it within five minutes. It needs no sign-in, so do not pass it on.',
  })
  url!: string;
}

@Resolver()
export class ExportResolver {
  @Mutation(() => ExportPayload, {
    description: "A link to a CSV file, with times in the organization's zone.",
  })
  @Scope({ role: 'viewer', duringMaintenance: true })
  async createExport(
    @Ctx() ctx: Context,
    @Args() { kind, raffleId, include }: ExportArgs,
  ): Promise<ExportPayload> {
    if (kind === 'tickets' && !raffleId)
      throw new ValidationError({ raffleId: 'is required for tickets' });
    const raffle = raffleId ? await findOwned(ctx, Raffle, raffleId) : null;
    const { timeZone } = raffle ?? (await currentTenant(ctx));
    const grant: Grant = {
      kind,
      raffleId: raffle?.id ?? null,
      withPii: Boolean(include?.length),
      timeZone,
      actor: ctx.actor,
    };
    return {
      url: `${ctx.config.publicUrl}/exports/${issuePass(ctx, 'export', grant, 5 * MINUTE)}`,
    };
  }
}

export const downloadExport: RawRoute = {
  method: 'GET',
  path: '/exports/*',
  async handle(anonymous, { params }) {
    const { kind, actor, ...request } = readPass(anonymous, 'export', params['*']) as Grant;
    const ctx = { ...anonymous, actor };
    const { country } = await currentTenant(ctx);
    return {
      headers: csvHeaders(`${kind}-${now(ctx.clock).slice(0, 10)}`),
      body: writeCsv(country, REPORTS[kind].header, REPORTS[kind].batches(ctx, request)),
    };
  },
};
