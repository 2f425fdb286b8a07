import { Arg, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context, Transaction } from '../../../kernel/context.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { Change } from '../../../kernel/mutations/change.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import type { StartedImport } from './import-sales.ts';
import { importSales, ImportSalesInput } from './import-sales.ts';
import { SalesImport } from './sales-import.entity.ts';

@ObjectType()
class SalesImportPayload {
  @Field(() => SalesImport)
  salesImport!: SalesImport;
}

function aboutImport({ salesImport, raffleTitle }: StartedImport): Subject {
  return { type: 'SalesImport', id: salesImport.id, name: raffleTitle };
}

@Resolver()
export class ImportResolver {
  @Query(() => SalesImport)
  @Scope({ role: 'staff' })
  salesImport(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<SalesImport> {
    return findOwned(ctx, SalesImport, id);
  }

  @Mutation(() => SalesImportPayload, {
    description: 'Starts importing existing sales: all or nothing, with no messages to buyers.',
  })
  @Scope({ role: 'staff' })
  @Change({ subject: aboutImport })
  importSales(
    @Ctx() tx: Transaction,
    @Arg('input') input: ImportSalesInput,
  ): Promise<StartedImport> {
    return importSales(tx, input);
  }
}
