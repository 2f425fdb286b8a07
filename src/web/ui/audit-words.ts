import { money } from '../common/format.ts';
import type { Wording } from '../common/language.ts';
import { say } from '../common/language.ts';
import type { MutationName } from '../generated/mutations.ts';

/** An entry's arguments, with its `input` and its `facts` among them. Free text is `…`. */
export type AuditDetails = Record<string, unknown>;

/** How the audit log tells of a manifest's mutations. */
export interface AuditWords<Worded extends MutationName = never> {
  /**
   * What the actor did, in the past tense. `{subject}` is a space and its name, if that is known.
   * `{dryRun}` selects by whether a file was only checked.
   */
  sentences: Record<Worded, Wording>;
  /** What else matters of an entry, in the reader's language. What is not text is left out. */
  notes?: Partial<Record<NoInfer<Worded>, (details: AuditDetails) => unknown[]>>;
  /** For each type of subject that has a page: its path below `/app`. */
  pages?: Record<string, (id: string | null, details: AuditDetails) => string | undefined>;
  /** Steps on the way to a change that has its own entry. The page leaves them out. */
  unlisted?: MutationName[];
}

export function pageIn(list: string, id: unknown): string | undefined {
  return typeof id === 'string' ? `${list}/${encodeURIComponent(id)}` : undefined;
}

export function auditWords<Worded extends MutationName>(
  words: AuditWords<Worded>,
): AuditWords<Worded> {
  return words;
}

/** Words a logged value if it is one of those known: an old entry may hold any. */
export function worded<Value extends string>(
  value: unknown,
  known: readonly Value[],
  labelOf: (value: Value) => string,
): string | undefined {
  const found = known.find((each) => each === String(value).toUpperCase());
  return found && labelOf(found);
}

/** The money that a change moved, in each currency. */
export function amountNotes({ amounts }: AuditDetails): string[] {
  if (!Array.isArray(amounts)) return [];
  return amounts.map(({ amountCents, currency }: { amountCents: number; currency: string }) =>
    money(amountCents, currency),
  );
}

/** From an export's `include`. */
export function personalDataNote(include: unknown): string | false {
  const isIncluded = Array.isArray(include) && include.length > 0;
  return isIncluded && say(['with personal data', 'com dados pessoais', 'con datos personales']);
}
