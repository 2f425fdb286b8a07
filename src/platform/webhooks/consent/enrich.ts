import pLimit from 'p-limit';
import type { Services, Transaction } from '../../../kernel/context.ts';
import { perProcess, systemContext, transaction } from '../../../kernel/context.ts';
import { sql } from '../../../kernel/database/sql.ts';
import { logDisclosures } from '../../privacy/disclosures.ts';
import type { Parcel } from '../engine/attempt.ts';

/** Each takes a connection, and requests need the rest of the pool. */
const inTurn = perProcess(() => pLimit(3));

/**
 * The body with the person's data, after logging that; or null to send it as it is stored. The
 * consent and the person are read now, and not when the delivery was claimed. Both stay locked until
 * the log commits, so a withdrawal or an erasure that has returned is never passed.
 */
export async function enrich(
  services: Services,
  { endpoint, claim }: Parcel,
  body: string,
): Promise<string | null> {
  const { events, enrichment } = services.catalog.product(endpoint.product);
  const type = events.find(({ name }) => name === claim.eventType);
  if (!enrichment || !type?.enrichment) return null;

  const envelope = JSON.parse(body) as { data: { test?: true } };
  const disclose = async (tx: Transaction): Promise<object | null | undefined> => {
    const consents = await tx.db.query(sql`
      select from webhook_consents where id = ${endpoint.consentId} and ended_at is null
        and url = ${endpoint.url} and version = ${enrichment.agreement.version} for share`);
    if (consents.length === 0) return null;
    if (envelope.data.test) return type.enrichment?.example;

    const person = await enrichment.load(tx, envelope.data);
    if (!person) return null;
    await logDisclosures(
      tx,
      [{ personKind: enrichment.personKind, personId: person.personId, via: type.name }],
      { actorKind: 'webhook', actorId: endpoint.consentId, requestId: claim.deliveryId },
    );
    return person.fields;
  };

  const fields = await inTurn(services)(() =>
    transaction(systemContext(services, endpoint.tenantId), disclose),
  );
  return fields ? JSON.stringify({ ...envelope, data: { ...envelope.data, ...fields } }) : null;
}
