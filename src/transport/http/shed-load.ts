import { present } from '../../kernel/collections.ts';
import type { Services } from '../../kernel/context.ts';
import { perProcess } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import { requestProblems } from '../../wording/request-problems.ts';

export const MAX_AT_WORK = 3000;
/** So that one organization's backlog, or the public's, leaves room for the others. */
export const MAX_AT_WORK_FOR_ONE = 2000;

const loads = perProcess(() => ({ total: 0, byGroup: new Map<string, number>() }));

/**
 * Refuses work at once when too much is waiting already. Only work that waits for the database
 * counts: a slow client cannot hold a place.
 */
export async function unlessOverloaded<Result>(
  services: Services,
  group: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const load = loads(services);
  const ofGroup = load.byGroup.get(group) ?? 0;
  if (load.total >= MAX_AT_WORK || ofGroup >= MAX_AT_WORK_FOR_ONE) {
    throw new KermesError(requestProblems.busy());
  }
  load.total++;
  load.byGroup.set(group, ofGroup + 1);
  try {
    return await work();
  } finally {
    load.total--;
    const left = present(load.byGroup.get(group)) - 1;
    if (left > 0) load.byGroup.set(group, left);
    else load.byGroup.delete(group);
  }
}
