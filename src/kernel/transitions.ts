import type { Refusal } from '../wording/problem.ts';
import { KermesError } from './errors.ts';

/** For each action, the states that allow it and, if it changes the state, where it leads. */
type TransitionTable<State> = Record<string, { from: State[]; to?: State }>;

/** Returns a function that gives the state after an action, or refuses the action. */
export function defineTransitions<State extends string, Table extends TransitionTable<State>>(
  refusal: NoInfer<(values: { action: keyof Table & string; status: State }) => Refusal>,
  _states: Record<string, State>,
  table: Table,
): (current: State, action: keyof Table & string) => State {
  return (current, action) => {
    const transition = table[action];
    if (transition?.from.includes(current)) return transition.to ?? current;
    throw new KermesError(refusal({ action, status: current }), { status: current });
  };
}
