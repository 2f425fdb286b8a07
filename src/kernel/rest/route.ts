import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import type { GeneralRefusal } from '../../wording/problem.ts';
import type { Surface } from './surface.ts';

/** A root field of the result, or a field of that, written as `root.field`. */
type ResultPath<Result> = {
  [Root in keyof Result & string]: Root | `${Root}.${keyof NonNullable<Result[Root]> & string}`;
}[keyof Result & string];

export interface HeaderBinding {
  name: string;
  whenMissing: GeneralRefusal;
}

/**
 * A REST route is one GraphQL operation. Each variable comes from the path if that names it, from
 * a header if `headers` does, and otherwise from the JSON body or, without one, the query string.
 */
export interface Route {
  surface: Surface;
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  path: string;
  tag: string;
  summary: string;
  description?: string;
  operation: { toString(): string };
  headers?: Partial<Record<string, HeaderBinding>>;
  /** The part of the result that becomes `data`. A connection becomes a list. */
  data: string;
  /** Another part of the result, which joins `data` under its own name. */
  beside?: string;
  /** For what is created, or only accepted as a job. By default, 200. */
  status?: 201 | 202;
  /** Answer 201, or 200 with `Idempotent-Replayed` when this part of the result is true. */
  createdUnless?: string;
  /** A list that grows at its end, so that even its last page has a cursor. */
  isEndless?: true;
  /** A request body that works, for the reference. */
  example?: object;
  /** What the operation itself can fail with, for the reference. */
  errors?: GeneralRefusal[];
}

interface TypedRoute<Result, Variables> extends Route {
  operation: DocumentTypeDecoration<Result, Variables> & { toString(): string };
  headers?: Partial<Record<keyof NoInfer<Variables>, HeaderBinding>>;
  data: ResultPath<NoInfer<Result>>;
  beside?: ResultPath<NoInfer<Result>>;
  createdUnless?: ResultPath<NoInfer<Result>>;
}

export function defineRoute<Result, Variables>(route: TypedRoute<Result, Variables>): Route {
  return route;
}

/** Any write may bring an `Idempotency-Key`. A route with `createdUnless` has rules of its own for it. */
export function takesOptionalKey({ method, createdUnless }: Route): boolean {
  return method !== 'GET' && !createdUnless;
}
