import type { Wording } from '../common/language.ts';
import { say } from '../common/language.ts';
import type { MutationName } from '../generated/mutations.ts';

/** An entry's arguments, with those of its `input` among them. Free text is `…`. */
export type AuditDetails = Record<string, unknown>;

/** How the audit log tells of a manifest's mutations. */
export interface AuditWords<Worded extends MutationName = never> {
  /** What the actor did, in the past tense. `{subject}` is a space and its name, if that is known. */
  sentences: Record<Worded, Wording>;
  /** What else matters of an entry, in the reader's language. What is not text is left out. */
  notes?: Partial<Record<NoInfer<Worded>, (details: AuditDetails) => unknown[]>>;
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

export function previewNote({ dryRun }: AuditDetails): unknown[] {
  return [dryRun && say(['only a preview', 'só uma prévia', 'solo una vista previa'])];
}

/** From an export's `include`. */
export function personalDataNote(include: unknown): string | false {
  const isIncluded = Array.isArray(include) && include.length > 0;
  return isIncluded && say(['with personal data', 'com dados pessoais', 'con datos personales']);
}
