import { isDeepStrictEqual } from 'node:util';
import type { DrawTerms, Winner } from './decide-winners.ts';
import { decideWinners } from './decide-winners.ts';
import type { Proof, ProofAttempt } from './proof.ts';
import { commitmentOf, drawTermsOf } from './proof.ts';
import { hashOfTickets } from './sold-numbers.ts';

/** Recomputes a proof from nothing but itself. Returns the winners, or throws what does not fit. */
export async function verifyProof({
  terms,
  tickets,
  attempts,
}: Proof): Promise<{ winners: Winner[]; drawTerms: DrawTerms }> {
  const drawTerms = drawTermsOf(terms, tickets);
  const numbers = drawTerms.sold.list();
  if (
    numbers.length !== terms.ticket_count ||
    (await hashOfTickets(numbers)) !== terms.tickets_sha256
  ) {
    throw new Error('The tickets do not match their count and hash.');
  }

  const winners: Winner[] = [];
  for (const [index, attempt] of attempts.entries()) {
    const fail = (problem: string): Error => new Error(`Attempt ${attempt.attempt}: ${problem}`);
    if (attempt.attempt !== index + 1) throw fail('an earlier attempt is missing.');
    if (attempt.commitment !== commitmentOf(terms, attempt.contest))
      throw fail('the commitment is not of these tickets, rule and contest.');
    if (Date.parse(attempt.committed_at) >= Date.parse(attempt.contest.draws_at))
      throw fail('it was committed to after its contest.');
    if (!isCorrectedProperly(attempt, attempts[index + 1]))
      throw fail('only a correction may, and must, keep the same contest.');

    const decided = decideWinners(drawTerms, attempt.result, winners).winners;
    if (!isDeepStrictEqual(decided, attempt.winners))
      throw fail('its winners do not follow from its result.');
    if (!attempt.void_reason) winners.push(...decided);
  }
  return { winners, drawTerms };
}

function isCorrectedProperly(attempt: ProofAttempt, next: ProofAttempt | undefined): boolean {
  return (attempt.void_reason !== null) === (next?.commitment === attempt.commitment);
}
