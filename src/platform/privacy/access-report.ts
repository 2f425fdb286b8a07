import { Field, ObjectType } from 'type-graphql';
import type { Context } from '../../kernel/context.ts';
import { sql } from '../../kernel/database/sql.ts';
import { JSONObject } from '../../kernel/graphql/scalars.ts';

@ObjectType()
export class AccessReportPayload {
  @Field(() => JSONObject, {
    description: 'To hand to the person. It is in full, and logged as a read.',
  })
  report!: object;
}

/** Which member or key saw the person's data in full, and when. */
export function readsOf({ db }: Context, personId: string): Promise<object[]> {
  return db.query(sql`
    select a.created_at as at, a.via, a.actor_kind as reader_kind, coalesce(u.name, k.name) as reader
    from pii_access_log a left join users u on u.id = a.actor_id left join api_keys k on k.id = a.actor_id
    where a.person_id = ${personId} and a.actor_kind <> 'webhook' order by a.created_at, a.id`);
}

/** Each attempt that carried the person's data. Only the host is named: a URL's path often holds a token. */
export async function webhooksAbout({ db }: Context, personId: string): Promise<object[]> {
  const sent = await db.query<{ url: string }>(sql`
    select a.created_at as at, a.via as event, a.request_id as delivery_id, c.url, c.version as agreement
    from pii_access_log a join webhook_consents c on c.id = a.actor_id
    where a.person_id = ${personId} order by a.created_at, a.id`);
  return sent.map(({ url, ...disclosure }) => ({ ...disclosure, recipient: new URL(url).host }));
}
