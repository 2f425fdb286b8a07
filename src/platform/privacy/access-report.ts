import { Field, ObjectType } from 'type-graphql';
import { now } from '../../kernel/clock.ts';
import type { Context } from '../../kernel/context.ts';
import { JSONObject } from '../../kernel/graphql/scalars.ts';
import { User } from '../accounts/user.entity.ts';
import { ApiKey } from '../keys/api-key.entity.ts';
import { currentTenant } from '../tenants/current-tenant.ts';
import { WebhookConsent } from '../webhooks/consent/consent.entity.ts';
import { PiiAccess } from './pii-access.entity.ts';

@ObjectType()
export class AccessReportPayload {
  /** The person's, for the audit log. */
  id!: string;

  @Field(() => JSONObject, {
    description: 'To hand to the person. It is in full, and logged as a read.',
  })
  report!: object;
}

export async function reportHeading(ctx: Context): Promise<object> {
  return { organization: (await currentTenant(ctx)).name, made_at: now(ctx.clock) };
}

/** Which member or key saw the person's data in full, and when. */
export async function readsOf({ db }: Context, personId: string): Promise<object[]> {
  const reads = await db
    .kysely({ PiiAccess, User, ApiKey })
    .selectFrom('PiiAccess as access')
    .leftJoin('User as member', 'member.id', 'access.actorId')
    .leftJoin('ApiKey as key', 'key.id', 'access.actorId')
    .select(['access.createdAt as at', 'access.via', 'access.actorKind'])
    .select(({ fn }) => fn.coalesce('member.name', 'key.name').as('reader'))
    .where('access.personId', '=', personId)
    .where('access.actorKind', '<>', 'webhook')
    .orderBy('access.createdAt')
    .orderBy('access.id')
    .execute();
  return reads.map(({ at, via, actorKind, reader }) => ({
    at,
    via,
    reader_kind: actorKind,
    reader,
  }));
}

/** Each attempt that carried the person's data. Only the host is named: a URL's path often holds a token. */
export async function webhooksAbout({ db }: Context, personId: string): Promise<object[]> {
  const sent = await db
    .kysely({ PiiAccess, WebhookConsent })
    .selectFrom('PiiAccess as access')
    .innerJoin('WebhookConsent as consent', 'consent.id', 'access.actorId')
    .select(['access.createdAt', 'access.via', 'access.requestId'])
    .select(['consent.url', 'consent.version'])
    .where('access.personId', '=', personId)
    .orderBy('access.createdAt')
    .orderBy('access.id')
    .execute();
  return sent.map(({ createdAt, via, requestId, url, version }) => ({
    at: createdAt,
    event: via,
    delivery_id: requestId,
    agreement: version,
    recipient: new URL(url).host,
  }));
}
