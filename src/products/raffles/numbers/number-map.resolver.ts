import { Arg, Ctx, Field, ID, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { Scope } from '../../../kernel/access/directives.ts';
import type { Context } from '../../../kernel/context.ts';
import { findOwned } from '../../../kernel/database/tenant-owned.ts';
import { Raffle } from '../raffles/raffle.entity.ts';
import { Ticket } from '../tickets/ticket.entity.ts';
import { BLOCK_SIZE } from './number-map.ts';
import { readNumberMap } from './number-pool.ts';

const SOLD_WINDOW = 1000;

@ObjectType({ simpleResolvers: true, description: 'How full each part of a raffle is.' })
class NumberDensity {
  @Field(() => Int)
  blockSize!: number;

  @Field(() => [Int], { description: 'How many numbers of each block are reserved or sold.' })
  takenPerBlock!: number[];
}

@Resolver()
export class NumberMapResolver {
  @Query(() => NumberDensity, { complexity: 5000 })
  @Scope({ role: 'viewer' })
  async numberDensity(
    @Ctx() ctx: Context,
    @Arg('raffleId', () => ID) raffleId: string,
  ): Promise<NumberDensity> {
    const { takenPerBlock } = await readNumberMap(ctx, await findOwned(ctx, Raffle, raffleId));
    return { blockSize: BLOCK_SIZE, takenPerBlock };
  }

  @Query(() => [Int], { complexity: 2000, description: 'The paid ones among 1,000 numbers.' })
  @Scope({ role: 'viewer' })
  async soldNumbers(
    @Ctx() ctx: Context,
    @Arg('raffleId', () => ID) raffleId: string,
    @Arg('from', () => Int) from: number,
  ): Promise<number[]> {
    const { id } = await findOwned(ctx, Raffle, raffleId);
    const tickets = await ctx.db
      .kysely({ Ticket })
      .selectFrom('Ticket')
      .select('number')
      .where('raffleId', '=', id)
      .where('number', '>=', from)
      .where((eb) => eb('number', '<', eb.cast<number>(eb.val(from + SOLD_WINDOW), 'bigint')))
      .orderBy('number')
      .execute();
    return tickets.map(({ number }) => number);
  }
}
