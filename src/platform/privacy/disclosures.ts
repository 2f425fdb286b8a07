import type { GraphQLResolveInfo } from 'graphql';
import { responsePathAsArray } from 'graphql';
import type { Context } from '../../kernel/context.ts';
import { insertRows } from '../../kernel/database/rows.sql.ts';
import { newOwned } from '../../kernel/database/tenant-owned.ts';
import { PiiAccess } from './pii-access.entity.ts';

export interface Disclosure {
  personKind: string;
  personId: string;
  via: string;
}

interface Opening {
  personKind: string;
  path: string;
  via: string;
}

/** Where one request may see personal data in full, and whose it has seen. */
class Disclosures {
  readonly openings: Opening[] = [];
  readonly byPerson = new Map<string, Disclosure>();
}

function disclosuresOf(ctx: Context): Disclosures | undefined {
  return ctx.requestState.get(Disclosures) as Disclosures | undefined;
}

function pathOf(info: GraphQLResolveInfo): string {
  return `${responsePathAsArray(info.path).join('.')}.`;
}

function openingAt(
  ctx: Context,
  personKind: string,
  info: GraphQLResolveInfo,
): Opening | undefined {
  return disclosuresOf(ctx)?.openings.find(
    (opening) => opening.personKind === personKind && pathOf(info).startsWith(opening.path),
  );
}

/** Unmasks one kind of person below this field. Only the guard calls it, after its check. */
export function reveal(ctx: Context, personKind: string, info: GraphQLResolveInfo): void {
  const disclosures = ctx.requestState.getOrInsertComputed(
    Disclosures,
    () => new Disclosures(),
  ) as Disclosures;
  disclosures.openings.push({ personKind, path: pathOf(info), via: info.fieldName });
}

export function isRevealed(ctx: Context, personKind: string, info: GraphQLResolveInfo): boolean {
  return openingAt(ctx, personKind, info) !== undefined;
}

/** Whether this field may show the person's data in full. If so, notes it for the log. */
export function disclose(
  ctx: Context,
  personKind: string,
  personId: string,
  info: GraphQLResolveInfo,
): boolean {
  const opening = openingAt(ctx, personKind, info);
  if (!opening) return false;
  disclosuresOf(ctx)?.byPerson.set(personId, { personKind, personId, via: opening.via });
  return true;
}

/** What the request has disclosed. It must be logged before the reply leaves. */
export function pendingDisclosures(ctx: Context): Disclosure[] {
  return [...(disclosuresOf(ctx)?.byPerson.values() ?? [])];
}

export async function logDisclosures(
  ctx: Context,
  disclosures: Disclosure[],
  reader = { actorKind: ctx.actor.kind as string, actorId: ctx.actor.id, requestId: ctx.requestId },
): Promise<void> {
  const rows = disclosures.map((disclosure) => ({ ...newOwned(ctx), ...reader, ...disclosure }));
  await insertRows(ctx, PiiAccess, rows);
}
