import { Resolver } from 'node:dns/promises';

const resolver = new Resolver({ timeout: 2000, tries: 2 });

/**
 * Asks DNS directly. The system's `lookup` runs on a few shared threads, which names with slow
 * name servers could occupy at everybody's expense.
 */
export async function resolveHost(hostname: string): Promise<string[]> {
  if (hostname === 'localhost') return ['127.0.0.1'];
  const answers = await Promise.allSettled([
    resolver.resolve4(hostname),
    resolver.resolve6(hostname),
  ]);
  return answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
}
