import { setTimeout as sleep } from 'node:timers/promises';

interface QueueOptions {
  maxWaiting: number;
  maxWaitMs: number;
  /** After work that fails, the queue rests for as long as it took, up to this. */
  maxRestMs: number;
  /** What work that is turned away fails with. */
  refusal: () => Error;
}

interface Waiter {
  rank: number;
  deadline: NodeJS.Timeout;
  start(): void;
  refuse(error: Error): void;
}

/**
 * Runs one piece of costly work at a time: the lowest rank first, and of equals the newest, so that
 * nobody waits behind a backlog. When too many wait, the last in that order is turned away.
 */
export class RankedQueue {
  readonly #options: QueueOptions;
  /** The next to start is at the end. */
  readonly #waiting: Waiter[] = [];
  #isBusy = false;

  constructor(options: QueueOptions) {
    this.#options = options;
  }

  async run<Result>(rank: number, work: () => Promise<Result>): Promise<Result> {
    if (this.#isBusy) await this.#wait(rank);
    this.#isBusy = true;
    const startedAt = performance.now();
    try {
      const result = await work();
      this.#startNext();
      return result;
    } catch (error) {
      const restMs = Math.min(performance.now() - startedAt, this.#options.maxRestMs);
      void sleep(restMs).then(() => this.#startNext());
      throw error;
    }
  }

  #wait(rank: number): Promise<void> {
    const { maxWaiting, maxWaitMs } = this.#options;
    return new Promise((start, refuse) => {
      const deadline = setTimeout(() => this.#turnAway(this.#waiting.indexOf(waiter)), maxWaitMs);
      const waiter: Waiter = { rank, deadline, start, refuse };
      const place = this.#waiting.findLastIndex((other) => other.rank >= rank) + 1;
      this.#waiting.splice(place, 0, waiter);
      if (this.#waiting.length > maxWaiting) this.#turnAway(0);
    });
  }

  #turnAway(place: number): void {
    const [waiter] = this.#waiting.splice(place, 1);
    clearTimeout(waiter?.deadline);
    waiter?.refuse(this.#options.refusal());
  }

  #startNext(): void {
    const next = this.#waiting.pop();
    this.#isBusy = next !== undefined;
    clearTimeout(next?.deadline);
    next?.start();
  }
}
