import { Args, ArgsType, Ctx, Field, ID, Mutation, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { ValidationError } from '../../../kernel/errors.ts';
import type { Enum } from '../../../kernel/graphql/enums.ts';
import { defineEnum } from '../../../kernel/graphql/enums.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { Change } from '../../../kernel/mutations/change.ts';
import { defineExports, ExportPayload } from '../../../platform/exports/define-exports.ts';
import { currentTenant } from '../../../platform/tenants/current-tenant.ts';
import { IncludeBuyerArgs } from '../buyers/buyer-details.ts';
import { raffleProblems } from '../problems/raffle-problems.ts';
import { Raffle } from '../raffles/raffle.entity.ts';
import { ordersReport, salesReport, ticketsReport } from './export-rows.ts';

const ExportKind = defineEnum('ExportKind', ['orders', 'tickets', 'sales']);
type ExportKind = Enum<typeof ExportKind>;

const files = defineExports('/exports', {
  orders: ordersReport,
  tickets: ticketsReport,
  sales: salesReport,
});
export const downloadExport = files.route;

@ArgsType()
class ExportArgs extends IncludeBuyerArgs {
  @Field(() => ExportKind)
  kind!: ExportKind;

  @Field(() => ID, { ...nullable, description: 'Required for tickets.' })
  raffleId?: string | null;
}

interface RaffleExport extends ExportPayload {
  raffleTitle?: string;
}

function aboutExport({ raffleTitle }: RaffleExport): Subject {
  return { type: 'Export', name: raffleTitle };
}

@Resolver()
export class ExportResolver {
  @Mutation(() => ExportPayload, {
    description: "A link to a CSV file, with times in the organization's zone.",
  })
  @Scope({ role: 'viewer', duringMaintenance: true })
  @Change({ subject: aboutExport })
  async createExport(
    @Ctx() tx: Transaction,
    @Args() { kind, raffleId, include }: ExportArgs,
  ): Promise<RaffleExport> {
    if (kind === 'tickets' && !raffleId)
      throw new ValidationError({ raffleId: raffleProblems.raffleNeededForTickets() });
    const raffle = raffleId ? await findOwned(tx, Raffle, raffleId) : null;
    const { timeZone } = raffle ?? (await currentTenant(tx));
    const withPii = Boolean(include?.length);
    const link = files.link(tx, kind, { raffleId: raffle?.id ?? null, withPii, timeZone });
    return { ...link, raffleTitle: raffle?.title };
  }
}
