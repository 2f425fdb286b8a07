import { Arg, Args, Ctx, ID, Int, Query, Resolver } from 'type-graphql';
import { z } from 'zod';
import { Scope } from '../../../kernel/access/directives.ts';
import { MINUTE } from '../../../kernel/clock.ts';
import type { Context } from '../../../kernel/context.ts';
import { notFound } from '../../../kernel/errors.ts';
import { Cents, JSONObject } from '../../../kernel/graphql/scalars.ts';
import { integer, validate } from '../../../kernel/validation.ts';
import { throttleVisitor } from '../../../platform/limits/visitors.ts';
import { loadAttempts, loadPackedTickets } from '../draws/find-draws.ts';
import type { Proof } from '../draws/proof.ts';
import { buildProof } from '../draws/proof.ts';
import { AvailabilityArgs } from '../numbers/availability.resolver.ts';
import { Availability, readAvailability } from '../numbers/availability.ts';
import { priceOf } from '../raffles/offer.ts';
import { PublicRaffle, toPublicRaffle } from './public-raffle.ts';
import { visitRaffle } from './visit-raffle.ts';

@Resolver()
export class PublicRaffleResolver {
  @Query(() => PublicRaffle, { complexity: 5000 })
  @Scope({ role: 'anyone' })
  async publicRaffle(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<PublicRaffle> {
    const { visit, raffle } = await visitRaffle(ctx, id, 'read');
    return toPublicRaffle(visit, raffle);
  }

  @Query(() => Availability, { complexity: 20_000 })
  @Scope({ role: 'anyone' })
  async publicAvailability(
    @Ctx() ctx: Context,
    @Args() args: AvailabilityArgs,
  ): Promise<Availability> {
    const { visit, raffle } = await visitRaffle(ctx, args.raffleId, 'read');
    return readAvailability(visit, raffle, args);
  }

  @Query(() => Cents, {
    complexity: 5000,
    description: 'What an order of this many numbers costs.',
  })
  @Scope({ role: 'anyone' })
  async publicPrice(
    @Ctx() ctx: Context,
    @Arg('raffleId', () => ID) raffleId: string,
    @Arg('quantity', () => Int) quantity: number,
  ): Promise<number> {
    const { raffle } = await visitRaffle(ctx, raffleId, 'read');
    validate(z.object({ quantity: integer(1, Math.min(raffle.maxPerOrder, raffle.numberCount)) }), {
      quantity,
    });
    return priceOf(raffle, quantity);
  }

  @Query(() => JSONObject, {
    complexity: 30_000,
    description: 'Every published attempt, for `kermes verify-draw`.',
  })
  @Scope({ role: 'anyone' })
  async publicDrawProof(
    @Ctx() ctx: Context,
    @Arg('raffleId', () => ID) raffleId: string,
  ): Promise<Proof> {
    const { visit, raffle } = await visitRaffle(ctx, raffleId, 'read');
    await throttleVisitor(ctx, 'draw-proofs', {
      perBrowser: 30,
      perAddress: 300,
      lengthMs: MINUTE,
    });
    const attempts = await loadAttempts(visit, raffle.id);
    const [tickets] = await loadPackedTickets(visit, raffle.id);
    if (!tickets || !attempts.some(({ publishedAt }) => publishedAt))
      throw notFound('Published draw');
    return buildProof(raffle, tickets, attempts);
  }
}
