import { hash } from 'node:crypto';
import { z } from 'zod';
import { Country } from '../../../platform/tenants/country.ts';
import { DrawMethod, LotteryFormula, UnsoldRule } from '../raffles/draw-rule.ts';
import { MAX_NUMBERS, MAX_PRIZES } from '../raffles/raffle-terms.ts';
import type { Raffle } from '../raffles/raffle.entity.ts';
import type { DrawTerms } from './decide-winners.ts';
import type { Draw } from './draw.entity.ts';
import type { FrozenTickets } from './frozen-tickets.entity.ts';
import { SoldNumbers } from './sold-numbers.ts';

const FORMAT = 'kermes-draw-proof/1';

/** Printed by the verifier, so it may not hold what could steer a terminal. */
const text = z.string().regex(/^\P{Cc}*$/u);

const termsSchema = z.object({
  raffle_id: z.guid(),
  country: z.enum(Country),
  first_number: z.int().min(0).max(900_000_000),
  number_count: z.int().min(1).max(MAX_NUMBERS),
  method: z.enum(DrawMethod),
  formula: z.enum(LotteryFormula).nullable(),
  when_unsold: z.enum(UnsoldRule).nullable(),
  prize_count: z.int().min(1).max(MAX_PRIZES),
  ticket_count: z.int(),
  tickets_sha256: z.hex(),
});

const attemptSchema = z.object({
  attempt: z.int(),
  contest: z.object({ name: text, draws_at: z.iso.datetime() }),
  commitment: z.hex(),
  committed_at: z.iso.datetime(),
  result: z.array(z.string().regex(/^\d{5}$/)),
  winners: z.array(z.object({ prize: z.int(), number: z.int() })),
  void_reason: text.nullable(),
});

export const proofSchema = z.object({
  format: z.literal(FORMAT),
  terms: termsSchema,
  tickets: z.base64(),
  attempts: z.array(attemptSchema).min(1),
});

export type Proof = z.infer<typeof proofSchema>;
export type ProofTerms = Proof['terms'];
export type ProofAttempt = Proof['attempts'][number];

export function proofTerms(raffle: Raffle, tickets: FrozenTickets): ProofTerms {
  return {
    raffle_id: raffle.id,
    country: raffle.country,
    first_number: raffle.firstNumber,
    number_count: raffle.numberCount,
    method: raffle.drawRule.method,
    formula: raffle.drawRule.formula ?? null,
    when_unsold: raffle.drawRule.whenUnsold ?? null,
    prize_count: raffle.prizes.length,
    ticket_count: tickets.count,
    tickets_sha256: tickets.sha256,
  };
}

/** The SHA-256 of these values, one to a line. Published commitments depend on their order. */
export function commitmentOf(terms: ProofTerms, contest: ProofAttempt['contest']): string {
  const values = [
    FORMAT,
    ...termsSchema.keyof().options.map((key) => terms[key] ?? ''),
    contest.name,
    contest.draws_at,
  ];
  return hash('sha256', `${values.join('\n')}\n`);
}

export function drawTermsOf(terms: ProofTerms, packedTickets: string): DrawTerms {
  return {
    country: terms.country,
    firstNumber: terms.first_number,
    numberCount: terms.number_count,
    rule: { method: terms.method, formula: terms.formula, whenUnsold: terms.when_unsold },
    prizeCount: terms.prize_count,
    sold: SoldNumbers.unpack(packedTickets, terms.first_number, terms.number_count),
  };
}

/** All that is needed to recompute the published attempts. It holds nothing personal. */
export function buildProof(raffle: Raffle, tickets: FrozenTickets, attempts: Draw[]): Proof {
  const describe = (draw: Draw): ProofAttempt => ({
    attempt: draw.attempt,
    contest: { name: draw.contest.name, draws_at: draw.contest.drawsAt },
    commitment: draw.commitment,
    committed_at: draw.createdAt,
    result: draw.result ?? [],
    winners: draw.winners.map(({ prize, number }) => ({ prize, number })),
    void_reason: draw.voidReason,
  });
  const published = attempts.filter(({ publishedAt }) => publishedAt);
  return {
    format: FORMAT,
    terms: proofTerms(raffle, tickets),
    tickets: tickets.packed,
    attempts: published.map(describe),
  };
}
