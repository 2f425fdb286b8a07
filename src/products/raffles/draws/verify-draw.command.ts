import { readFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { Command } from 'commander';
import { SetupError } from '../../../kernel/errors.ts';
import type { Proof } from './proof.ts';
import { proofSchema } from './proof.ts';
import { verifyProof } from './verify-proof.ts';

interface Options {
  commitment?: string;
  number?: string;
}

export const verifyDraw = new Command('verify-draw')
  .description("recompute a raffle's winners from its public proof, offline")
  .argument('<file>', 'the proof, or a reply of /v1/raffles/:id/draws; - reads standard input')
  .option('--commitment <hash>', 'one that you noted before the contest; it must be in the proof')
  .option('--number <number>', 'a ticket of yours; it must have been in the draw')
  .action(async (file: string, options: Options) => {
    try {
      console.log(await report(await readProof(file), options));
    } catch (error) {
      throw new SetupError(`NOT verified. ${(error as Error).message}`);
    }
  });

async function readProof(file: string): Promise<Proof> {
  const source = file === '-' ? await text(process.stdin) : await readFile(file, 'utf8');
  const json = JSON.parse(source.trim()) as {
    proof?: unknown;
    data?: { proof?: unknown }[];
  } | null;
  const parsed = proofSchema.safeParse(json?.data?.[0]?.proof ?? json?.proof ?? json);
  if (parsed.success) return parsed.data;
  throw new Error(`This is not a draw's proof: see "${parsed.error.issues[0]?.path.join('.')}".`);
}

async function report(proof: Proof, { commitment, number }: Options): Promise<string> {
  const { winners, drawTerms } = await verifyProof(proof);
  if (
    commitment &&
    !proof.attempts.some((attempt) => attempt.commitment === commitment.toLowerCase())
  ) {
    throw new Error('No attempt has that commitment.');
  }
  if (number && !(/^\d{1,9}$/.test(number) && drawTerms.sold.has(Number(number))))
    throw new Error(`Number ${number} was not in the draw.`);

  const attempts = proof.attempts.map(
    ({ attempt, contest, result, commitment: hash, void_reason }) =>
      [
        `Attempt ${attempt}: ${contest.name}, ${contest.draws_at}`,
        `  result      ${result.join(' ')}`,
        `  commitment  ${hash}`,
        void_reason && `  VOIDED: ${void_reason}`,
      ]
        .filter(Boolean)
        .join('\n'),
  );
  return [
    `Verified: ${proof.terms.ticket_count} tickets of raffle ${proof.terms.raffle_id}`,
    ...attempts,
    ...winners.map((winner) => `Prize ${winner.prize}: number ${winner.number}`),
    "Compare each contest's time and result with the lottery's own publication.",
  ].join('\n');
}
