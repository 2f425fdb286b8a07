import { range } from '../../src/kernel/collections.ts';
import { systemContext, transaction } from '../../src/kernel/context.ts';
import { readerFor } from '../../src/kernel/reader-for.ts';
import { importResults } from '../../src/products/lotteries/results/import-results.ts';
import { lotteryNamed } from '../../src/products/lotteries/rules/lotteries.ts';
import { Random } from '../../src/products/lotteries/rules/random.ts';
import { eventually } from './waiting.ts';

/** A made-up Mega-Sena result in the form of Caixa's service. */
export function serviceReply(numero, numbers, more = {}) {
  const prize = (faixa, numeroDeGanhadores, valorPremio) => {
    return { faixa, descricaoFaixa: `${7 - faixa} acertos`, numeroDeGanhadores, valorPremio };
  };
  return {
    tipoJogo: 'MEGA_SENA',
    numero,
    dataApuracao: '03/02/2026',
    listaDezenas: numbers.map((number) => String(number).padStart(2, '0')),
    nomeTimeCoracaoMesSorte: '\0\0\0\0',
    listaRateioPremio: [prize(1, 1, 1_000_000), prize(2, 40, 30_000.1), prize(3, 3000, 1039.35)],
    ...more,
  };
}

/** Made-up results for contests 1 to `count`. */
export function madeUpReplies(count) {
  const random = new Random('made-up results');
  return range(1, count).map((number) => serviceReply(number, random.numbers(1, 60, 6)));
}

/** Takes bytes, text, or replies of the service. */
export async function loadResults(kermes, slug, file, replace = false) {
  const isRaw = typeof file === 'string' || Buffer.isBuffer(file);
  const bytes = Buffer.from(isRaw ? file : JSON.stringify(file));
  const ctx = systemContext(kermes.services);
  const outcome = await importResults(ctx, lotteryNamed(slug), bytes, {
    replace,
    record: (commit) => transaction(ctx, commit),
  });
  const reader = readerFor(kermes.services.catalog, 'en');
  const problems = outcome.problems.map(({ problem, ...place }) => ({
    ...place,
    message: reader.word(problem),
  }));
  return { ...outcome, problems };
}

/** Polls a job's resource until it has ended. */
export function ended(client, path) {
  return eventually(async () => {
    const resource = await client.read(path);
    return !['queued', 'running'].includes(resource.status) && resource;
  });
}
