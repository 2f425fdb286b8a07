/**
 * Where a lane stands with its endpoint's queue. Attempts go on in every state.
 *
 * - `caughtUp`: it knows of nothing more to claim, and ends with its last attempt.
 * - `behind`: something may be due. It claims as soon as it has room.
 * - `claiming`: a claim is under way, which will see all the work that the lane has heard of.
 * - `claimingBehind`: a claim is under way, and may leave work behind. Another must follow.
 * - `stopping`: its process is ending. It claims nothing, and gives back what has not started.
 */
export type LaneState = 'caughtUp' | 'behind' | 'claiming' | 'claimingBehind' | 'stopping';

export type LaneEvent = 'workMayBeDue' | 'claimStarted' | 'claimEnded' | 'stop';

/** An event that a state does not list leaves it as it is. */
const TRANSITIONS: Record<LaneState, Partial<Record<LaneEvent, LaneState>>> = {
  caughtUp: { workMayBeDue: 'behind', stop: 'stopping' },
  behind: { claimStarted: 'claiming', stop: 'stopping' },
  claiming: { workMayBeDue: 'claimingBehind', claimEnded: 'caughtUp', stop: 'stopping' },
  claimingBehind: { claimEnded: 'behind', stop: 'stopping' },
  stopping: {},
};

export function nextLaneState(state: LaneState, event: LaneEvent): LaneState {
  return TRANSITIONS[state][event] ?? state;
}
