import type { Operation } from './api.ts';
import { execute, hasCode } from './api.ts';
import { refresh } from './queries.ts';

type Mutate = <Result, Variables>(
  mutation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
) => Promise<Result>;

/** The one way to send a mutation. A form or a button hands it to its work. */
export interface Send extends Mutate {
  /** For the inputs that take the idempotency key as a field. */
  key: string;
  /** For a mutation whose input holds `key`. Without the header, the server can batch it. */
  keyedByInput: Mutate;
  /** For signing in, out or over: they are for no organization, and a cookie cannot be replayed. */
  forSession: Mutate;
  /** Hands a file over once, however many tries the change needs. Returns what `upload` did. */
  file: (file: File, upload: (send: Mutate) => Promise<string>) => Promise<string>;
}

export type Work<Result = unknown> = (send: Send) => Promise<Result>;

/** For this long after a change, the same submit is taken for the rest of a double click. */
const ECHO_MS = 1000;

/** Not `randomUUID`, which browsers keep from pages without TLS. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** Sends the changes of one form or button, each under one key until it is known to have acted. */
export class Sender {
  #key = newKey();
  #uploads = new WeakMap<File, string>();
  #isBusy = false;
  #actedAt = 0;

  get isReady(): boolean {
    return !this.#isBusy && Math.abs(Date.now() - this.#actedAt) >= ECHO_MS;
  }

  /** The user did something else, so the next submit is meant. */
  expectAnother(): void {
    this.#actedAt = 0;
  }

  async run(work: Work): Promise<void> {
    let sent = 0;
    const mutate: Mutate = (mutation, variables) =>
      execute(mutation, variables, { idempotencyKey: `${this.#key}-${sent++}` });
    const keyedByInput: Mutate = (mutation, variables) => {
      sent++;
      return execute(mutation, variables);
    };
    const send: Send = Object.assign(mutate, {
      key: this.#key,
      keyedByInput,
      forSession: sendForSession,
      file: (...args: Parameters<Send['file']>) => this.#uploadOnce(...args),
    });

    this.#isBusy = true;
    try {
      await work(send);
      this.#startAnother();
    } catch (error) {
      // An earlier try has used the key up: with other input, or for a secret that is shown once.
      if (hasCode(error, 'idempotency_key_reused') || hasCode(error, 'conflict'))
        this.#startAnother();
      throw error;
    } finally {
      this.#isBusy = false;
      // A refusal too may mean that the screen is stale.
      if (sent > 0) refresh();
    }
  }

  #startAnother(): void {
    this.#key = newKey();
    this.#uploads = new WeakMap();
    this.#actedAt = Date.now();
  }

  /** An upload that broke off starts afresh under a key of its own: its address takes one file. */
  async #uploadOnce(...[file, upload]: Parameters<Send['file']>): Promise<string> {
    const mutate: Mutate = (mutation, variables) =>
      execute(mutation, variables, { idempotencyKey: newKey() });
    const result = this.#uploads.get(file) ?? (await upload(mutate));
    this.#uploads.set(file, result);
    return result;
  }
}

const sendForSession: Mutate = (mutation, variables) =>
  execute(mutation, variables, { tenantId: null });

/** Never settles, so that the form stays busy for as long as the next page takes to load. */
export function leaveFor(path: string): Promise<never> {
  location.assign(path);
  return new Promise(() => {});
}
