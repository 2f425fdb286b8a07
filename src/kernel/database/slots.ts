/** Lets a few in at a time, in their order of arrival. */
export class Slots {
  readonly #waiting = new Set<() => void>();
  #free: number;

  constructor(count: number) {
    this.#free = count;
  }

  /** False if none came free before the deadline, a time of `performance.now()`. */
  take(deadline: number): boolean | Promise<boolean> {
    if (this.#free > 0) {
      this.#free--;
      return true;
    }
    return new Promise((resolve) => {
      const admit = (): void => {
        clearTimeout(timer);
        resolve(true);
      };
      const giveUp = (): void => {
        this.#waiting.delete(admit);
        resolve(false);
      };
      const timer = setTimeout(giveUp, Math.max(1, deadline - performance.now()));
      this.#waiting.add(admit);
    });
  }

  giveBack(): void {
    const [admitNext] = this.#waiting;
    if (!admitNext) {
      this.#free++;
      return;
    }
    this.#waiting.delete(admitNext);
    admitNext();
  }
}
