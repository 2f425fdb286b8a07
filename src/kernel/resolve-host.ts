import { Resolver } from 'node:dns/promises';

const resolver = new Resolver({ timeout: 1500, tries: 2 });
/** Callers share a question that is already on its way. No answer is kept. */
const underWay = new Map<string, Promise<string[]>>();

/**
 * Asks DNS directly. The system's `lookup` runs on a few shared threads, which names with slow
 * name servers could occupy at everybody's expense.
 */
export function resolveHost(hostname: string): Promise<string[]> {
  if (hostname === 'localhost') return Promise.resolve(['127.0.0.1']);
  return underWay.getOrInsertComputed(hostname, async () => {
    const answers = await Promise.allSettled([
      resolver.resolve4(hostname),
      resolver.resolve6(hostname),
    ]);
    underWay.delete(hostname);
    return answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
  });
}
