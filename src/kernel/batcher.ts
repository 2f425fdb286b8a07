import { present } from './collections.ts';

interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Answers the items in their order; an error in the list fails that item alone. */
type RunBatch<Item, Result> = (items: Item[]) => Promise<(Result | Error)[]>;

/**
 * Lets concurrent callers share a round trip or a commit. One batch per group runs at a time, and
 * what arrives meanwhile forms the next. A batch starts after all its items arrived, so nobody is
 * answered from data older than their call.
 */
export class Batcher<Item, Result> {
  readonly #groups = new Map<string, Waiting<Item, Result>[]>();
  readonly #run: RunBatch<Item, Result>;
  readonly #maxSize: number;

  constructor(maxSize: number, run: RunBatch<Item, Result>) {
    this.#maxSize = maxSize;
    this.#run = run;
  }

  submit(item: Item, group = ''): Promise<Result> {
    return new Promise((resolve, reject) => {
      const waiting = { item, resolve, reject };
      const queue = this.#groups.get(group);
      if (queue) {
        queue.push(waiting);
        return;
      }
      this.#groups.set(group, [waiting]);
      setImmediate(() => void this.#drain(group));
    });
  }

  async #drain(group: string): Promise<void> {
    const queue = present(this.#groups.get(group));
    while (queue.length > 0) await this.#settle(queue.splice(0, this.#maxSize));
    this.#groups.delete(group);
  }

  async #settle(batch: Waiting<Item, Result>[]): Promise<void> {
    try {
      const results = await this.#run(batch.map(({ item }) => item));
      batch.forEach((waiting, index) => {
        const result = results[index];
        if (result instanceof Error) waiting.reject(result);
        else waiting.resolve(result as Result);
      });
    } catch (error) {
      for (const waiting of batch) waiting.reject(error);
    }
  }
}
