import { HOUR, toInstant } from '../../src/kernel/clock.ts';

export const CLOSE =
  'mutation ($id: ID!, $contest: ContestInput) { closeRaffle(id: $id, contest: $contest) { raffle { status } } }';
export const COMMIT =
  'mutation ($id: ID!, $contest: ContestInput!) { commitToContest(raffleId: $id, contest: $contest) { draw { attempt } } }';
export const EXECUTE = `mutation ($input: ExecuteDrawInput!) { executeDraw(input: $input) {
  draw { attempt unsold winningNumber soldPct winners { prize number ticketCode } } } }`;
export const PUBLISH = 'mutation ($id: ID!) { publishDraw(raffleId: $id) { draw { attempt } } }';

export function contestInAnHour(kermes, name = 'Sorteo Mayor 4031') {
  return { name, drawsAt: toInstant(kermes.clock.now() + HOUR) };
}

/** Closes the raffle on a contest, lets that take place, and runs the draw. */
export async function closeAndDraw(kermes, org, raffleId, result) {
  await org.owner.run(CLOSE, { id: raffleId, contest: contestInAnHour(kermes) });
  kermes.clock.advance(HOUR);
  return (await org.owner.run(EXECUTE, { input: { raffleId, result } })).draw;
}
