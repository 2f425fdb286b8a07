import { Extensions } from 'type-graphql';
import type { Context, Transaction } from '../context.ts';

/** What a change was made to, for the audit log. */
export interface Subject {
  /** Its GraphQL type. */
  type: string;
  id?: string;
  /** The log cannot be erased, so this is never a buyer's, a payer's or a student's name. */
  name?: string;
  /** For the operator's changes: the organization whose log shows them too. */
  tenantId?: string;
  /** What the log should tell that the arguments do not. Never anything personal or secret. */
  facts?: object;
}

/** The subject of a change that moved money. */
export function withAmounts(
  subject: Subject,
  moved: { amountCents: number; currency: string }[],
): Subject {
  const amounts = [...Map.groupBy(moved, ({ currency }) => currency)].map(([currency, parts]) => ({
    amountCents: parts.reduce((sum, { amountCents }) => sum + amountCents, 0),
    currency,
  }));
  return { ...subject, facts: { ...subject.facts, amounts } };
}

/** The part of a change that runs in its transaction. It runs again if that loses a race. */
export type Commit<Result> = (tx: Transaction) => Promise<Result>;

/** A `Commit` that can do without a transaction, by joining a batch that commits for many. */
export type BatchedCommit<Result> = (ctx: Context) => Promise<Result>;

export interface ChangeOptions<Result> {
  /** Null for a change that is about nothing in particular. */
  subject: ((result: Result) => Subject) | null;
  /** The result holds a secret that is shown once. It is not stored, and a repeat gets `conflict`. */
  showsSecret?: true;
  /** A repeat does no harm, and needs more than the stored result: a new cookie, for one. */
  runsAgain?: true;
}

export interface ChangeRule extends ChangeOptions<unknown> {
  isPrepared: boolean;
  joinsBatch?: true;
}

/** Fits a resolver's method that returns `Returned`. */
type Declaration<Returned> = <Method extends (...args: never[]) => Returned | Promise<Returned>>(
  prototype: object,
  name: string,
  descriptor: TypedPropertyDescriptor<Method>,
) => void;

/**
 * Every mutation has this or one of the two below. Its resolver is called with a `Transaction`, in
 * which its audit entry and its `Idempotency-Key` commit too.
 */
export function Change<Result>(options: ChangeOptions<Result>): Declaration<Result> {
  return Extensions({ change: { ...options, isPrepared: false } });
}

/**
 * For a mutation that begins with work that is slow or must outlast a refusal: hashing a password,
 * counting a try, asking another server. Its resolver does that with no transaction, and returns
 * the `Commit`.
 */
export function PreparedChange<Result>(
  options: ChangeOptions<Result>,
): Declaration<Commit<Result>> {
  return Extensions({ change: { ...options, isPrepared: true } });
}

/**
 * A prepared change whose commit is given a transaction only when an audit entry or an idempotency
 * key has to commit with it.
 */
export function BatchedChange<Result>(
  options: ChangeOptions<Result>,
): Declaration<BatchedCommit<Result>> {
  return Extensions({ change: { ...options, isPrepared: true, joinsBatch: true } });
}
