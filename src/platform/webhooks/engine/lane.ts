import { SECOND } from '../../../kernel/clock.ts';
import type { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import type { Outcome, ClaimedDelivery } from './attempt.ts';
import type { ClaimSize } from './claims.ts';
import type { LaneEvent, LaneState } from './lane-states.ts';
import { nextLaneState } from './lane-states.ts';
import { affectsHealth } from './record-outcomes.ts';
import type { SharedSlots } from './slots.ts';
import { MAX_SLOTS, OWN_SLOTS } from './slots.ts';

/** Only a receiver this quick has deliveries claimed ahead for it. */
const QUICK_REPLY = 500;
/** A delivery older than this is claimed again, so that a pause or a new URL or secret is seen. */
const LONGEST_WAIT = 3 * SECOND;

/** What a lane needs from its process. */
export interface LaneHost {
  slots: SharedSlots;
  now(): number;
  /** The most that one lane may claim ahead. */
  readAheadLimit(): number;
  claim(
    endpointId: string,
    size: ClaimSize,
    isFailing: boolean,
  ): Promise<{ endpoint: WebhookEndpoint; deliveries: ClaimedDelivery[] }>;
  release(deliveries: ClaimedDelivery[]): Promise<void>;
  attempt(delivery: ClaimedDelivery): Promise<Outcome>;
  record(outcome: Outcome): Promise<void>;
  report(error: unknown): void;
  onIdle(endpointId: string): void;
}

/**
 * One endpoint's traffic within one process. It starts an attempt whenever a slot is free, so
 * nothing waits for a slower request. It holds nothing that a crash could lose.
 */
export class Lane {
  readonly #host: LaneHost;
  readonly #endpointId: string;
  #state: LaneState = 'caughtUp';
  /** After a failure it keeps to its own slots, and claims in the failing lanes' queue. */
  #lastAttempt: 'none' | 'succeeded' | 'failed' = 'none';
  /** As it was at the last claim. */
  #endpoint: WebhookEndpoint | undefined;
  /** Claimed, and waiting for a slot. */
  #waiting: ClaimedDelivery[] = [];
  #inFlight = 0;
  /** How many may wait. It grows by one with each quick reply. */
  #readAhead = 0;
  /** Claims, attempts and writes that have not ended. */
  #tasks = 0;
  /** Outcomes that may change the endpoint's state, which the next claim has to see. */
  #unrecordedHealthChanges = 0;

  constructor(host: LaneHost, endpointId: string) {
    this.#host = host;
    this.#endpointId = endpointId;
  }

  wake(): void {
    this.#on('workMayBeDue');
    this.#advance();
  }

  stop(): void {
    this.#on('stop');
    this.#advance();
  }

  #on(event: LaneEvent): void {
    this.#state = nextLaneState(this.#state, event);
  }

  #advance(): void {
    const oldest = this.#waiting[0];
    const isStale = oldest !== undefined && this.#host.now() - oldest.claimedAtMs > LONGEST_WAIT;
    if (isStale || this.#state === 'stopping') this.#releaseWaiting();

    for (const delivery of this.#waiting.splice(0, this.#freeSlots()))
      this.#run(this.#deliver(delivery));

    const canClaim = this.#state === 'behind' && this.#unrecordedHealthChanges === 0;
    if (canClaim && this.#waiting.length <= this.#readAhead / 2) {
      const size = {
        toStartNow: this.#freeSlots(),
        toReadAhead: this.#readAhead - this.#waiting.length,
      };
      if (size.toStartNow + size.toReadAhead > 0) this.#run(this.#claim(size));
    }
    if (this.#tasks === 0) this.#host.onIdle(this.#endpointId);
  }

  /** What a failed task had claimed comes due again by itself. */
  #run(task: Promise<void>): void {
    this.#tasks++;
    const finish = (): void => {
      this.#tasks--;
      this.#advance();
    };
    task.then(finish, (error: unknown) => {
      this.#host.report(error);
      finish();
    });
  }

  #freeSlots(): number {
    const own = Math.max(0, OWN_SLOTS - this.#inFlight);
    if (!this.#endpoint || this.#lastAttempt === 'failed' || this.#endpoint.consecutiveFailures > 0)
      return own;
    return Math.min(
      MAX_SLOTS - this.#inFlight,
      own + this.#host.slots.free(this.#endpoint.tenantId),
    );
  }

  async #claim(size: ClaimSize): Promise<void> {
    this.#on('claimStarted');
    try {
      const { endpoint, deliveries } = await this.#host.claim(
        this.#endpointId,
        size,
        this.#lastAttempt === 'failed',
      );
      this.#endpoint = endpoint;
      this.#waiting.push(...deliveries);
      // The endpoint's state can cut a claim short, so only a short one of our own asking says "no more".
      if (deliveries.length > 0 && deliveries.length >= size.toStartNow) this.#on('workMayBeDue');
      if (endpoint.rateLimitPerSecond) this.#readAhead = 0;
      if (this.#unrecordedHealthChanges > 0) this.#releaseWaiting();
    } finally {
      this.#on('claimEnded');
    }
  }

  async #deliver(delivery: ClaimedDelivery): Promise<void> {
    const outcome = await this.#occupyingSlot(delivery);
    this.#lastAttempt = outcome.signal.succeeded ? 'succeeded' : 'failed';
    const isQuick = outcome.signal.succeeded && outcome.attempt.durationMs < QUICK_REPLY;
    const readsAhead = isQuick && !delivery.endpoint.rateLimitPerSecond;
    this.#readAhead = readsAhead ? Math.min(this.#readAhead + 1, this.#host.readAheadLimit()) : 0;
    if (!affectsHealth(outcome)) {
      this.#advance();
      return this.#host.record(outcome);
    }

    this.#unrecordedHealthChanges++;
    this.#releaseWaiting();
    try {
      await this.#host.record(outcome);
      this.#on('workMayBeDue');
    } finally {
      this.#unrecordedHealthChanges--;
    }
  }

  async #occupyingSlot(delivery: ClaimedDelivery): Promise<Outcome> {
    const { tenantId } = delivery.endpoint;
    if (++this.#inFlight > OWN_SLOTS) this.#host.slots.change(tenantId, +1);
    try {
      return await this.#host.attempt(delivery);
    } finally {
      if (this.#inFlight-- > OWN_SLOTS) this.#host.slots.change(tenantId, -1);
    }
  }

  #releaseWaiting(): void {
    if (this.#waiting.length === 0) return;
    const released = this.#host.release(this.#waiting.splice(0));
    this.#readAhead = 0;
    this.#run(released.then(() => this.#on('workMayBeDue')));
  }
}
