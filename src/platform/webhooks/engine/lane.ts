import { SECOND } from '../../../kernel/clock.ts';
import type { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import type { Outcome, Parcel } from './attempt.ts';
import type { Appetite } from './claims.ts';
import { affectsHealth } from './record-outcomes.ts';
import type { SharedSlots } from './slots.ts';
import { MAX_SLOTS, OWN_SLOTS } from './slots.ts';

/** Only a receiver this quick has deliveries claimed ahead for it. */
const QUICK_REPLY = 500;
/** A parcel older than this is claimed again, so that a pause or a new URL or secret is seen. */
const LONGEST_WAIT = 3 * SECOND;

/** What a lane needs from its process. */
export interface LaneHost {
  slots: SharedSlots;
  now(): number;
  /** The most that one lane may claim ahead. */
  readAheadLimit(): number;
  claim(
    endpointId: string,
    appetite: Appetite,
    isFailing: boolean,
  ): Promise<{ endpoint: WebhookEndpoint; parcels: Parcel[] }>;
  release(parcels: Parcel[]): Promise<void>;
  attempt(parcel: Parcel): Promise<Outcome>;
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
  #endpoint: WebhookEndpoint | undefined;
  #waiting: Parcel[] = [];
  #inFlight = 0;
  #readAhead = 0;
  /** Claims, attempts and writes that have not ended. */
  #tasks = 0;
  /** Outcomes that may change the endpoint's state, which the next claim has to see. */
  #unrecordedVerdicts = 0;
  #mayHaveWork = false;
  #isClaiming = false;
  #isFailing = false;
  #isStopping = false;

  constructor(host: LaneHost, endpointId: string) {
    this.#host = host;
    this.#endpointId = endpointId;
  }

  wake(): void {
    this.#mayHaveWork = true;
    this.#advance();
  }

  stop(): void {
    this.#isStopping = true;
    this.#advance();
  }

  #advance(): void {
    const oldest = this.#waiting[0];
    const isStale = oldest !== undefined && this.#host.now() - oldest.claimedAtMs > LONGEST_WAIT;
    if (isStale || this.#isStopping) this.#releaseWaiting();

    for (const parcel of this.#waiting.splice(0, this.#freeSlots()))
      this.#run(this.#deliver(parcel));

    const canClaim =
      this.#mayHaveWork && !this.#isClaiming && !this.#isStopping && this.#unrecordedVerdicts === 0;
    if (canClaim && this.#waiting.length <= this.#readAhead / 2) {
      const appetite = { now: this.#freeSlots(), ahead: this.#readAhead - this.#waiting.length };
      if (appetite.now + appetite.ahead > 0) this.#run(this.#claim(appetite));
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
    if (!this.#endpoint || this.#isFailing || this.#endpoint.consecutiveFailures > 0) return own;
    return Math.min(
      MAX_SLOTS - this.#inFlight,
      own + this.#host.slots.free(this.#endpoint.tenantId),
    );
  }

  async #claim(appetite: Appetite): Promise<void> {
    this.#isClaiming = true;
    this.#mayHaveWork = false;
    try {
      const { endpoint, parcels } = await this.#host.claim(
        this.#endpointId,
        appetite,
        this.#isFailing,
      );
      this.#endpoint = endpoint;
      this.#waiting.push(...parcels);
      // The endpoint's state can cut a claim short, so only a short one of our own asking says "no more".
      if (parcels.length > 0 && parcels.length >= appetite.now) this.#mayHaveWork = true;
      if (endpoint.rateLimitPerSecond) this.#readAhead = 0;
      if (this.#unrecordedVerdicts > 0) this.#releaseWaiting();
    } finally {
      this.#isClaiming = false;
    }
  }

  async #deliver(parcel: Parcel): Promise<void> {
    const outcome = await this.#occupyingSlot(parcel);
    this.#isFailing = !outcome.verdict.succeeded;
    const isQuick = outcome.verdict.succeeded && outcome.attempt.durationMs < QUICK_REPLY;
    const readsAhead = isQuick && !parcel.endpoint.rateLimitPerSecond;
    this.#readAhead = readsAhead ? Math.min(this.#readAhead + 1, this.#host.readAheadLimit()) : 0;
    if (!affectsHealth(outcome)) {
      this.#advance();
      return this.#host.record(outcome);
    }

    this.#unrecordedVerdicts++;
    this.#releaseWaiting();
    try {
      await this.#host.record(outcome);
      this.#mayHaveWork = true;
    } finally {
      this.#unrecordedVerdicts--;
    }
  }

  async #occupyingSlot(parcel: Parcel): Promise<Outcome> {
    const { tenantId } = parcel.endpoint;
    if (++this.#inFlight > OWN_SLOTS) this.#host.slots.change(tenantId, +1);
    try {
      return await this.#host.attempt(parcel);
    } finally {
      if (this.#inFlight-- > OWN_SLOTS) this.#host.slots.change(tenantId, -1);
    }
  }

  #releaseWaiting(): void {
    if (this.#waiting.length === 0) return;
    const released = this.#host.release(this.#waiting.splice(0));
    this.#readAhead = 0;
    this.#run(released.then(() => void (this.#mayHaveWork = true)));
  }
}
