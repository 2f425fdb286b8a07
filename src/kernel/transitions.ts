import { KermesError } from './errors.ts';

/** For each action, the states that allow it and, if it changes the state, where it leads. */
type TransitionTable<State> = Record<string, { from: State[]; to?: State }>;

/** Returns a function that gives the state after an action, or refuses the action. */
export function defineTransitions<State extends string, Table extends TransitionTable<State>>(
  subject: string,
  _states: Record<string, State>,
  table: Table,
): (current: State, action: keyof Table & string) => State {
  return (current, action) => {
    const transition = table[action];
    if (transition?.from.includes(current)) return transition.to ?? current;
    throw new KermesError('invalid_state', {
      message: `Cannot ${action} ${subject} that is ${current}.`,
      details: { status: current },
    });
  };
}
