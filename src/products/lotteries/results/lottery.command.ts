import { readFile } from 'node:fs/promises';
import { Command } from 'commander';
import type { Context } from '../../../kernel/context.ts';
import { SetupError } from '../../../kernel/errors.ts';
import type { AsOperator } from '../../../kernel/module.ts';
import { readerFor } from '../../../kernel/reader-for.ts';
import { changeAsOperator } from '../../../platform/audit/record-action.ts';
import { resultProblems } from '../problems/result-problems.ts';
import { findLottery } from '../rules/find-lottery.ts';
import { readTiers } from '../rules/lotteries.ts';
import { aboutLottery, saveTerms } from '../rules/save-terms.ts';
import { importResults } from './import-results.ts';
import { aboutResultImport, newResultImport, ResultImport } from './result-import.entity.ts';

export function lotteryCommand(asOperator: AsOperator): Command {
  const command = new Command('lottery').description('load official results and set prices');
  command
    .command('import <slug> <file>')
    .description("load results from Caixa's XLSX, CSV, HTML or JSON")
    .option('--replace', 'let the file take the place of stored results that differ')
    .option('--json', 'print JSON')
    .action((slug: string, file: string, options: ImportOptions) =>
      asOperator((ctx) => importFile(ctx, slug, file, options)),
    );
  command
    .command('terms <slug>')
    .description("show a lottery's prices and tiers or, with --from, add some")
    .option('--from <day>', 'such as 2027-03-25')
    .option('--price-cents <cents>', 'of a minimum bet', Number)
    .option('--tiers <list>', 'such as 15,14,13=3500, where = gives a fixed prize in cents')
    .action((slug: string, options: TermsOptions) =>
      asOperator((ctx) => showTerms(ctx, slug, options)),
    );
  return command;
}

interface ImportOptions {
  replace?: true;
  json?: true;
}

async function importFile(
  ctx: Context,
  slug: string,
  file: string,
  { replace, json }: ImportOptions,
): Promise<void> {
  const lottery = await findLottery(ctx, slug);
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException) => {
    throw new SetupError(`Cannot read ${file}: ${error.code}`);
  });
  const run = newResultImport(ctx, slug, 'command');
  const command = {
    action: 'importLotteryResults',
    details: { slug, replace },
    subject: () => aboutResultImport(run),
  };
  const onProgress = (written: number, total: number): void => {
    if (process.stderr.isTTY)
      process.stderr.write(`${written} of ${total}${written < total ? '\r' : '\n'}`);
  };
  const outcome = await importResults(ctx, lottery, bytes, {
    replace: Boolean(replace),
    onProgress,
    record: (commit) =>
      changeAsOperator(ctx, command, async (tx) => {
        const result = await commit(tx);
        await tx.db.em.insert(ResultImport, { ...run, ...result });
        return result;
      }),
  });

  const { added, updated, unchanged } = outcome;
  const reader = readerFor(ctx.catalog, 'en');
  const problems = outcome.problems.map(({ row, column, problem }) => ({
    row,
    column,
    message: reader.word(problem),
  }));
  if (problems.length > 0) process.exitCode = 1;
  if (json) return console.log(JSON.stringify({ added, updated, unchanged, problems }));
  console.log(`${lottery.name}: ${added} added, ${updated} updated, ${unchanged} unchanged.`);
  for (const { row, column, message } of problems) {
    console.error([row && `Row ${row}:`, column, message].filter(Boolean).join(' '));
  }
  if (outcome.problems.some(({ problem }) => problem.code === resultProblems.kept.code)) {
    console.error('If the file is right, run this again with --replace.');
  }
}

interface TermsOptions {
  from?: string;
  priceCents?: number;
  tiers?: string;
}

async function showTerms(ctx: Context, slug: string, options: TermsOptions): Promise<void> {
  const { from = '', priceCents = NaN, tiers } = options;
  const input = { lottery: slug, from, priceCents, tiers: tiers ? readTiers(tiers) : null };
  const command = { action: 'saveLotteryTerms', details: { input }, subject: aboutLottery };
  const { terms } =
    Object.keys(options).length > 0
      ? await changeAsOperator(ctx, command, (tx) => saveTerms(tx, input))
      : await findLottery(ctx, slug);

  for (const each of terms) {
    const listed = each.tiers.map(({ id, fixedCents }) =>
      fixedCents ? `${id}=${fixedCents}` : id,
    );
    console.log(`--from ${each.from} --price-cents ${each.priceCents} --tiers ${listed.join()}`);
  }
}
