import type { Wording } from './languages.ts';
import type { Reader } from './reader.ts';

/** What went wrong, as plain data that can be stored or sent. Stored codes are never renamed. */
export interface Problem {
  code: string;
  values: Record<string, unknown>;
}

/** An error code and its HTTP status. These codes are a public contract: add, never rename. */
export interface ErrorCode {
  code: string;
  status: number;
}

/** A problem that can be the whole answer to a request. */
export interface Refusal extends Problem {
  error: ErrorCode;
}

/** How one type of value is shown. Only a number can choose a plural. */
export interface ValueType<Value> {
  show(value: Value, reader: Reader): string | number;
}

export interface Definition {
  /** Makes it a refusal with that error's code. */
  under?: Refusal;
  values?: Record<string, ValueType<unknown>>;
  text: Wording;
  /** The English that integrators read, where it differs from the English for people. */
  api?: string;
}

export interface CatalogEntry {
  code: string;
  definition: Definition;
}

export type ProblemCatalog = Record<string, CatalogEntry>;

type ValuesOf<Types> = {
  [Name in keyof Types]: Types[Name] extends ValueType<infer Value> ? Value : never;
};
type Made<Defined> = Defined extends { under: Refusal } ? Refusal : Problem;
type Maker<Defined> = Defined extends { values: infer Types }
  ? (values: ValuesOf<Types>) => Made<Defined>
  : () => Made<Defined>;
type Makers<Table> = { [Name in keyof Table]: Maker<Table[Name]> & CatalogEntry };

/** Returns a function for each problem, which takes exactly the values that it declares. */
export function defineProblems<Table extends Record<string, Definition>>(
  owner: string,
  table: Table,
): Makers<Table> {
  const makers = Object.entries(table).map(([name, definition]) => {
    const code = `${owner}.${name}`;
    const refusal = definition.under && { error: definition.under.error };
    const make = (values = {}): Problem => ({ code, values, ...refusal });
    return [name, Object.assign(make, { code, definition })];
  });
  return Object.fromEntries(makers) as Makers<Table>;
}

/** An error code as a refusal of its own, for when there is nothing more exact to say. */
export type GeneralRefusal = Refusal & CatalogEntry;

export function defineErrors<Code extends string>(
  table: Record<Code, Pick<Definition, 'text' | 'api'> & { status: number }>,
): Record<Code, GeneralRefusal> {
  const refusals = Object.entries<(typeof table)[Code]>(table).map(
    ([code, { status, ...definition }]) => [
      code,
      { code, values: {}, error: { code, status }, definition },
    ],
  );
  return Object.fromEntries(refusals) as Record<Code, GeneralRefusal>;
}

/** For places that hold only text: a zod rule's message, or a text column. */
export function encodeProblem({ code, ...rest }: Problem): string {
  return JSON.stringify({ code, ...rest });
}

/** Null for text that is a sentence already. */
export function decodeProblem(text: string): Problem | null {
  return text.startsWith('{"code":') ? (JSON.parse(text) as Problem) : null;
}
