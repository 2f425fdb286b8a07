import { Arg, Ctx, Field, Int, Mutation, ObjectType, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { AccessReportPayload } from '../../../platform/privacy/access-report.ts';
import { accessReport } from './access-report.ts';
import { BuyerCorrection, correctBuyer, eraseBuyer, withdrawConsent } from './buyer-rights.ts';
import { BuyerReference } from './identify-buyer.ts';

@ObjectType()
class BuyerChangePayload {
  @Field(() => Int)
  ordersChanged!: number;
}

/** A person's rights under Brazil's LGPD and Mexico's LFPDPPP. */
@Resolver()
export class BuyerRightsResolver {
  @Mutation(() => AccessReportPayload, {
    description: "A buyer's data, who read it and when, and where it was sent.",
  })
  @Scope({ role: 'owner' })
  createBuyerAccessReport(
    @Ctx() ctx: Context,
    @Arg('buyer') buyer: BuyerReference,
  ): Promise<AccessReportPayload> {
    return accessReport(ctx, buyer);
  }

  @Mutation(() => BuyerChangePayload)
  @Scope({ role: 'owner' })
  correctBuyer(
    @Ctx() ctx: Context,
    @Arg('buyer') buyer: BuyerReference,
    @Arg('correction') correction: BuyerCorrection,
  ): Promise<BuyerChangePayload> {
    return correctBuyer(ctx, buyer, correction);
  }

  @Mutation(() => BuyerChangePayload, {
    description: 'Stops WhatsApp messages about all their orders, queued ones too.',
  })
  @Scope({ role: 'staff', duringMaintenance: true })
  withdrawBuyerConsent(
    @Ctx() ctx: Context,
    @Arg('buyer') buyer: BuyerReference,
  ): Promise<BuyerChangePayload> {
    return withdrawConsent(ctx, buyer);
  }

  @Mutation(() => BuyerChangePayload, {
    description: 'For good. Their orders and tickets stay, with nobody to contact if one wins.',
  })
  @Scope({ role: 'owner' })
  eraseBuyer(
    @Ctx() ctx: Context,
    @Arg('buyer') buyer: BuyerReference,
  ): Promise<BuyerChangePayload> {
    return eraseBuyer(ctx, buyer);
  }
}
