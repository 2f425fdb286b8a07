import { dayIn } from '../../../kernel/calendar.ts';
import type { Context } from '../../../kernel/context.ts';
import { COUNTRIES } from '../../../platform/tenants/country.ts';
import { Raffle } from '../raffles/raffle.entity.ts';
import { Draw } from './draw.entity.ts';

const FEDERAL_CONTEST = /\bfederal\D{0,20}(\d\.?\d{3}|\d{1,5})(?![\d/-])/i;

/** The stored result of the contest that a draw names, such as "Loteria Federal 6120". */
export async function officialResultOf(
  ctx: Context,
  { country }: Raffle,
  { contest, createdAt }: Draw,
): Promise<string[] | null> {
  const number = country === 'BR' && FEDERAL_CONTEST.exec(contest.name)?.[1]?.replace('.', '');
  const official = number && (await ctx.catalog.officialResults?.federal(ctx, Number(number)));
  // A contest from before the commitment was known then, whatever date the organizer gave it.
  const committedOn = dayIn(COUNTRIES.BR.timeZone, Date.parse(createdAt));
  return official && official.day >= committedOn ? official.tickets : null;
}
