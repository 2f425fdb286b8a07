import type { ReactNode } from 'react';
import { use } from 'react';
import type { Wording } from '../common/language.ts';
import { say } from '../common/language.ts';
import type { AuditListFragment } from '../generated/dashboard/graphql.ts';
import type { AuditDetails, AuditWords } from '../ui/audit-words.ts';
import { Manifests } from '../ui/manifest.ts';
import { PageLink } from '../ui/Page.tsx';
import { useSession } from './session.ts';

const RAN: Wording = [
  'ran {action}{subject}',
  'executou {action}{subject}',
  'ejecutó {action}{subject}',
];
const OPEN = say(['Open', 'Abrir', 'Abrir']);
/** Holds the subject's place in a sentence, so that a link can take it. */
const SLOT = '\uFFFC';

type Entry = AuditListFragment['nodes'][number];

interface AnyWords extends Pick<AuditWords, 'pages'> {
  sentences: Partial<Record<string, Wording>>;
  notes?: Partial<Record<string, (details: AuditDetails) => unknown[]>>;
}

function flatten(details: AuditDetails): AuditDetails {
  const fieldsOf = (part: unknown): object | null => (typeof part === 'object' ? part : null);
  return { ...details, ...fieldsOf(details.input), ...fieldsOf(details.facts) };
}

/** What the actor of an audit entry did, and to what. */
export function Deed({ entry }: { entry: Entry }): ReactNode {
  const { action, subjectType, subjectId, subjectName, tenantId } = entry;
  const { tenant } = useSession();
  const known = use(Manifests)
    .map(({ audit }): AnyWords => audit)
    .find(({ sentences }) => Object.hasOwn(sentences, action));
  const details = flatten(entry.details);

  const values = { action, subject: SLOT, dryRun: String(details.dryRun) };
  const [before, after] = say(known?.sentences[action] ?? RAN, values).split(SLOT);
  const name = after !== undefined && subjectName && `“${subjectName}”`;
  const notes = (known?.notes?.[action]?.(details) ?? []).filter(
    (note) => typeof note === 'string' && note !== '…',
  );

  // The operator's log has entries of organizations whose pages do not open from here.
  const isReachable = tenantId === tenant?.id && !action.startsWith('delete');
  const page = isReachable && subjectType && known?.pages?.[subjectType]?.(subjectId, details);
  const linked = (text: string): ReactNode =>
    page ? <PageLink to={`/app/${page}`}>{text}</PageLink> : text;
  return (
    <>
      {before}
      {name && <> {linked(name)}</>}
      {after}
      {notes.length > 0 && ` (${notes.join(', ')})`}
      {!name && page && <> · {linked(OPEN)}</>}
    </>
  );
}
