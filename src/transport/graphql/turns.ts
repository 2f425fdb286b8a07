import type { Clock } from '../../kernel/clock.ts';
import { SECOND } from '../../kernel/clock.ts';
import { present } from '../../kernel/collections.ts';
import { KermesError } from '../../kernel/errors.ts';
import { requestProblems } from '../../wording/request-problems.ts';

/** Of the main thread's time. */
export const SHARES = { all: 0.3, tenant: 0.2, strangers: 0.1 } as const;
/** How far ahead of its share a party may get, so that ordinary use never waits. */
export const HEAD_START_MS = 2 * SECOND;
export const MAX_WAITING = { caller: 500, party: 1000 } as const;
export const MAX_WAIT_MS = 5 * SECOND;

export interface Caller {
  /** Null for a stranger. Each tenant is a party, and all strangers together are one. */
  tenantId: string | null;
  /** A key, a user or an address. */
  name: string;
}

class Share {
  readonly #fraction: number;
  /** When the time used so far will have been earned. */
  earnedAt = -Infinity;

  constructor(fraction: number) {
    this.#fraction = fraction;
  }

  get readyAt(): number {
    return this.earnedAt - HEAD_START_MS;
  }

  charge(startedAt: number, endedAt: number): void {
    this.earnedAt = Math.max(this.earnedAt, startedAt) + (endedAt - startedAt) / this.#fraction;
  }
}

type Admit = () => void;

/** Its callers go in rotation, each in the order of its own requests. */
class Party {
  readonly share: Share;
  readonly #lines = new Map<string, Set<Admit>>();
  waiting = 0;

  constructor(fraction: number) {
    this.share = new Share(fraction);
  }

  hasRoomFor(caller: string): boolean {
    const ofCaller = this.#lines.get(caller)?.size ?? 0;
    return this.waiting < MAX_WAITING.party && ofCaller < MAX_WAITING.caller;
  }

  join(caller: string, admit: Admit): void {
    this.#lines.getOrInsertComputed(caller, () => new Set()).add(admit);
    this.waiting++;
  }

  leave(caller: string, admit: Admit): void {
    const line = present(this.#lines.get(caller));
    line.delete(admit);
    if (line.size === 0) this.#lines.delete(caller);
    this.waiting--;
  }

  admitNext(): void {
    const [caller, line] = present(this.#lines.entries().next().value);
    const admit = present(line.values().next().value);
    moveToBack(this.#lines, caller);
    this.leave(caller, admit);
    admit();
  }
}

/**
 * Rations the main thread. There is one turn at most in each round of the event loop, and it is
 * charged with all that its request does before it next waits for input or output.
 */
export class Turns {
  readonly #stopwatch: Clock;
  readonly #all = new Share(SHARES.all);
  readonly #parties = new Map<string | null, Party>();
  #isTurnDue = false;
  #rest: NodeJS.Timeout | undefined;

  constructor(stopwatch: Clock = performance) {
    this.#stopwatch = stopwatch;
  }

  /** Resolves when the turn begins. Refuses if the line is full, or the wait too long. */
  async take({ tenantId, name }: Caller): Promise<void> {
    const party = this.#parties.getOrInsertComputed(
      tenantId,
      () => new Party(tenantId ? SHARES.tenant : SHARES.strangers),
    );
    if (!party.hasRoomFor(name)) throw new KermesError(requestProblems.busy());

    const { promise, resolve, reject } = Promise.withResolvers<void>();
    const patience = setTimeout(() => {
      party.leave(name, admit);
      reject(new KermesError(requestProblems.busy()));
    }, MAX_WAIT_MS);
    function admit(): void {
      clearTimeout(patience);
      resolve();
    }
    party.join(name, admit);
    this.#planTurn();
    return promise;
  }

  #planTurn(): void {
    if (this.#isTurnDue) return;
    this.#isTurnDue = true;
    clearTimeout(this.#rest);

    // Between two immediates in a row, only the promises that the first one settled can run.
    let party: Party | undefined;
    let startedAt = 0;
    setImmediate(() => {
      startedAt = this.#stopwatch.now();
      party = this.#nextParty(startedAt);
      party?.admitNext();
    });
    setImmediate(() => {
      this.#isTurnDue = false;
      const endedAt = this.#stopwatch.now();
      if (party) for (const share of [this.#all, party.share]) share.charge(startedAt, endedAt);
      this.#restOrGoOn(endedAt);
    });
  }

  #nextParty(now: number): Party | undefined {
    if (this.#all.readyAt > now) return undefined;
    for (const [key, party] of this.#parties) {
      if (party.waiting > 0 && party.share.readyAt <= now) return moveToBack(this.#parties, key);
      if (party.waiting === 0 && party.share.earnedAt <= now) this.#parties.delete(key);
    }
    return undefined;
  }

  #restOrGoOn(now: number): void {
    const waiting = [...this.#parties.values()].filter((party) => party.waiting > 0);
    if (waiting.length === 0) return;
    const soonest = Math.min(...waiting.map(({ share }) => share.readyAt));
    const restMs = Math.max(soonest, this.#all.readyAt) - now;
    if (restMs <= 0) this.#planTurn();
    else this.#rest = setTimeout(() => this.#planTurn(), Math.ceil(restMs)).unref();
  }
}

function moveToBack<Key, Value>(map: Map<Key, Value>, key: Key): Value {
  const value = present(map.get(key));
  map.delete(key);
  map.set(key, value);
  return value;
}
