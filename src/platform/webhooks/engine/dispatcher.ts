import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { Batcher } from '../../../kernel/batcher.ts';
import { SECOND } from '../../../kernel/clock.ts';
import type { Services } from '../../../kernel/context.ts';
import { signingSecrets } from '../endpoints/secrets.ts';
import type { Outcome, ClaimedDelivery } from './attempt.ts';
import { attemptDelivery } from './attempt.ts';
import { releaseClaims } from './claims.sql.ts';
import type { ClaimSize } from './claims.ts';
import { claimDeliveries } from './claims.ts';
import { Connections } from './connections.ts';
import type { LaneHost } from './lane.ts';
import { Lane } from './lane.ts';
import { observeAttempt } from './observe-attempt.ts';
import { recordOutcomes } from './record-outcomes.ts';
import { SharedSlots } from './slots.ts';

const READ_AHEAD_PER_LANE = 512;
const READ_AHEAD_PER_PROCESS = 8192;
const RECORD_BATCH = 1000;
/** Sending stops while this many outcomes wait to be written, which bounds memory and repeats. */
const MAX_UNRECORDED = 4000;
/** Lanes take turns at these, which leaves the rest of the pool to other jobs. Failing ones get one more. */
const CLAIMING_CONNECTIONS = 3;
/** Longer waits are left to the job that looks for due deliveries every second. */
const LONGEST_TIMER = 10 * SECOND;

/** The lanes of one worker process, and all that they share. */
export class Dispatcher implements LaneHost {
  readonly slots = new SharedSlots();
  readonly #services: Services;
  readonly #lanes = new Map<string, Lane>();
  readonly #timers = new Map<string, NodeJS.Timeout>();
  readonly #connections = new Connections();
  readonly #claimQueue = pLimit(CLAIMING_CONNECTIONS);
  readonly #failingClaimQueue = pLimit(1);
  readonly #recorder: Batcher<Outcome, void>;
  #unrecorded = 0;
  #isStopping = false;

  constructor(services: Services) {
    this.#services = services;
    this.#recorder = new Batcher<Outcome, void>(RECORD_BATCH, async (outcomes) => {
      try {
        await recordOutcomes(services, outcomes);
      } catch (error) {
        this.report(error); // Their claims run out, and they are sent again.
      } finally {
        this.#unrecorded -= outcomes.length;
      }
      return [];
    });
  }

  wake(endpointId: string): void {
    if (!this.#isStopping)
      this.#lanes.getOrInsertComputed(endpointId, () => new Lane(this, endpointId)).wake();
  }

  /** Lets the attempts in flight end and be recorded, and gives back the rest. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    for (const lane of this.#lanes.values()) lane.stop();
    while (this.#lanes.size > 0) await sleep(20);
    for (const timer of this.#timers.values()) clearTimeout(timer);
    await this.#connections.close();
  }

  now(): number {
    return this.#services.clock.now();
  }

  readAheadLimit(): number {
    return Math.min(READ_AHEAD_PER_LANE, Math.floor(READ_AHEAD_PER_PROCESS / this.#lanes.size));
  }

  claim(endpointId: string, size: ClaimSize, isFailing: boolean): ReturnType<LaneHost['claim']> {
    return (isFailing ? this.#failingClaimQueue : this.#claimQueue)(async () => {
      while (this.#unrecorded > MAX_UNRECORDED) await sleep(5);
      const claimedAtMs = this.now();
      const { endpoint, claims, retryAtMs } = await claimDeliveries(
        this.#services,
        endpointId,
        size,
      );
      if (retryAtMs !== undefined) this.#wakeAt(endpointId, retryAtMs);
      const secrets = claims.length > 0 ? signingSecrets(this.#services, endpoint) : [];
      return {
        endpoint,
        deliveries: claims.map((claim) => ({ claim, endpoint, secrets, claimedAtMs })),
      };
    });
  }

  release(deliveries: ClaimedDelivery[]): Promise<void> {
    return this.#claimQueue(() =>
      releaseClaims(
        this.#services,
        deliveries.map(({ claim }) => claim),
      ),
    );
  }

  attempt(delivery: ClaimedDelivery): Promise<Outcome> {
    return observeAttempt(this.#services, delivery, () =>
      attemptDelivery(this.#services, this.#connections, delivery),
    );
  }

  record(outcome: Outcome): Promise<void> {
    this.#unrecorded++;
    return this.#recorder.submit(outcome);
  }

  report(error: unknown): void {
    this.#services.log.error({ err: error }, 'webhook delivery failed on our side');
  }

  onIdle(endpointId: string): void {
    this.#lanes.delete(endpointId);
  }

  #wakeAt(endpointId: string, momentMs: number): void {
    const wait = momentMs - this.now();
    if (wait > LONGEST_TIMER || this.#timers.has(endpointId)) return;
    const timer = setTimeout(
      () => {
        this.#timers.delete(endpointId);
        this.wake(endpointId);
      },
      Math.max(1, wait),
    );
    this.#timers.set(endpointId, timer);
  }
}
