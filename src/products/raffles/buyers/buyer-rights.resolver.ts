import { Arg, Ctx, Field, Int, Mutation, ObjectType, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { Change } from '../../../kernel/mutations/change.ts';
import type { Subject } from '../../../kernel/mutations/change.ts';
import { AccessReportPayload } from '../../../platform/privacy/access-report.ts';
import { accessReport } from './access-report.ts';
import type { Fulfilled } from './buyer-rights.ts';
import { BuyerCorrection, correctBuyer, eraseBuyer, withdrawConsent } from './buyer-rights.ts';
import { BuyerReference } from './identify-buyer.ts';

@ObjectType()
class BuyerChangePayload {
  @Field(() => Int)
  ordersChanged!: number;
}

function aboutBuyer({ id }: { id: string }): Subject {
  return { type: 'Buyer', id };
}

/** A person's rights under Brazil's LGPD and Mexico's LFPDPPP. */
@Resolver()
export class BuyerRightsResolver {
  @Mutation(() => AccessReportPayload, {
    description: "A buyer's data, who read it and when, and where it was sent.",
  })
  @Scope({ role: 'owner' })
  @Change({ subject: aboutBuyer, runsAgain: true })
  createBuyerAccessReport(
    @Ctx() tx: Transaction,
    @Arg('buyer') buyer: BuyerReference,
  ): Promise<AccessReportPayload> {
    return accessReport(tx, buyer);
  }

  @Mutation(() => BuyerChangePayload)
  @Scope({ role: 'owner' })
  @Change({ subject: aboutBuyer })
  correctBuyer(
    @Ctx() tx: Transaction,
    @Arg('buyer') buyer: BuyerReference,
    @Arg('correction') correction: BuyerCorrection,
  ): Promise<Fulfilled> {
    return correctBuyer(tx, buyer, correction);
  }

  @Mutation(() => BuyerChangePayload, {
    description: 'Stops WhatsApp messages about all their orders, queued ones too.',
  })
  @Scope({ role: 'staff', duringMaintenance: true })
  @Change({ subject: aboutBuyer })
  withdrawBuyerConsent(
    @Ctx() tx: Transaction,
    @Arg('buyer') buyer: BuyerReference,
  ): Promise<Fulfilled> {
    return withdrawConsent(tx, buyer);
  }

  @Mutation(() => BuyerChangePayload, {
    description: 'For good. Their orders and tickets stay, with nobody to contact if one wins.',
  })
  @Scope({ role: 'owner' })
  @Change({ subject: aboutBuyer })
  eraseBuyer(@Ctx() tx: Transaction, @Arg('buyer') buyer: BuyerReference): Promise<Fulfilled> {
    return eraseBuyer(tx, buyer);
  }
}
