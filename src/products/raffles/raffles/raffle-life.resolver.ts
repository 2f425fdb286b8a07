import { Arg, Ctx, Field, ID, Mutation, ObjectType, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { nullable } from '../../../kernel/database/columns.ts';
import { Contest } from '../draws/contest.ts';
import { cancelRaffle } from './cancel-raffle.ts';
import { closeRaffle } from './close-raffle.ts';
import { createRaffle } from './create-raffle.ts';
import { CreateRaffleInput, UpdateRaffleInput } from './raffle-input.ts';
import { Raffle } from './raffle.entity.ts';
import { switchSales } from './switch-sales.ts';
import { updateRaffle } from './update-raffle.ts';

@ObjectType()
class RafflePayload {
  @Field(() => Raffle)
  raffle!: Raffle;
}

@Resolver()
export class RaffleLifeResolver {
  @Mutation(() => RafflePayload, { description: 'Creates a draft.' })
  @Scope({ role: 'staff' })
  async createRaffle(
    @Ctx() ctx: Context,
    @Arg('input') input: CreateRaffleInput,
  ): Promise<RafflePayload> {
    return { raffle: await createRaffle(ctx, input) };
  }

  @Mutation(() => RafflePayload, {
    description: 'Until it closes. Size, prices and the draw rule freeze at the first order.',
  })
  @Scope({ role: 'staff' })
  async updateRaffle(
    @Ctx() ctx: Context,
    @Arg('input') input: UpdateRaffleInput,
  ): Promise<RafflePayload> {
    return { raffle: await updateRaffle(ctx, input) };
  }

  @Mutation(() => RafflePayload, { description: 'Opens a draft for sales.' })
  @Scope({ role: 'staff' })
  async publishRaffle(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
  ): Promise<RafflePayload> {
    return { raffle: await switchSales(ctx, id, 'publish') };
  }

  @Mutation(() => RafflePayload, {
    description: 'Stops new orders. Those that exist can still be paid.',
  })
  @Scope({ role: 'staff' })
  async pauseRaffle(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<RafflePayload> {
    return { raffle: await switchSales(ctx, id, 'pause') };
  }

  @Mutation(() => RafflePayload)
  @Scope({ role: 'staff' })
  async resumeRaffle(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<RafflePayload> {
    return { raffle: await switchSales(ctx, id, 'resume') };
  }

  @Mutation(() => RafflePayload, {
    description: 'Ends sales for good: unpaid orders expire, and the tickets freeze.',
  })
  @Scope({ role: 'staff' })
  async closeRaffle(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('contest', () => Contest, { ...nullable, description: "By default, the raffle's own." })
    contest?: Contest | null,
  ): Promise<RafflePayload> {
    return { raffle: await closeRaffle(ctx, id, contest) };
  }

  @Mutation(() => RafflePayload, { description: 'Its paid orders become `refundsOwed`.' })
  @Scope({ role: 'staff' })
  async cancelRaffle(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<RafflePayload> {
    return { raffle: await cancelRaffle(ctx, id) };
  }
}
