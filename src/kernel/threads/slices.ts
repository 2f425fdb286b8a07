const SLICE_MS = 1;
/** An ordinary request has no more items than this, and so never waits behind long work. */
const FEW_ITEMS = 64;

const waiting: (() => void)[] = [];

function resumeFirst(): void {
  waiting.shift()?.();
  if (waiting.length > 0) setImmediate(resumeFirst);
}

/** All long work shares one queue, so a turn of the event loop has one slice however many wait. */
export function nextSlice(): Promise<void> {
  return new Promise((resume) => {
    if (waiting.push(resume) === 1) setImmediate(resumeFirst);
  });
}

/** The time that one loop has had the main thread for. */
class Slice {
  #items = 0;
  #endsAt = performance.now() + SLICE_MS;

  /** Call it before each item. */
  isOver(): boolean {
    return ++this.#items > FEW_ITEMS && performance.now() >= this.#endsAt;
  }

  async renew(): Promise<void> {
    await nextSlice();
    this.#endsAt = performance.now() + SLICE_MS;
  }
}

/** For a long loop on the main thread: it lets requests in between its slices. */
export async function* inSlices<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  const slice = new Slice();
  for (const item of items) {
    if (slice.isOver()) await slice.renew();
    yield item;
  }
}

export async function mapInSlices<Item, Result>(
  items: Iterable<Item>,
  convert: (item: Item, index: number) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  const slice = new Slice();
  for (const item of items) {
    if (slice.isOver()) await slice.renew();
    results.push(convert(item, results.length));
  }
  return results;
}
