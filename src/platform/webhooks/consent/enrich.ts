import pLimit from 'p-limit';
import type { Services, Transaction } from '../../../kernel/context.ts';
import { perProcess, systemContext, transaction } from '../../../kernel/context.ts';
import { logDisclosures } from '../../privacy/disclosures.ts';
import type { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import type { ClaimedDelivery } from '../engine/attempt.ts';
import { WebhookConsent } from './consent.entity.ts';

/** Each takes a connection, and other jobs need the rest of the pool. */
const enrichmentQueue = perProcess(() => pLimit(3));

/**
 * The body with the person's data, after logging that; or null to send it as it is stored. The
 * consent and the person are read now, and not when the delivery was claimed. Both stay locked until
 * the log commits, so a withdrawal or an erasure that has returned is never passed.
 */
export async function enrich(
  services: Services,
  { endpoint, claim }: ClaimedDelivery,
  body: string,
): Promise<string | null> {
  const { events, enrichment } = services.catalog.product(endpoint.product);
  const type = events.find(({ name }) => name === claim.eventType);
  if (!enrichment || !type?.enrichment) return null;

  const envelope = JSON.parse(body) as { data: { test?: true } };
  const disclose = async (tx: Transaction): Promise<object | null | undefined> => {
    if (!(await lockConsent(tx, endpoint, enrichment.agreement.version))) return null;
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

  const fields = await enrichmentQueue(services)(() =>
    transaction(systemContext(services, endpoint.tenantId), disclose),
  );
  return fields ? JSON.stringify({ ...envelope, data: { ...envelope.data, ...fields } }) : null;
}

/** Whether the endpoint's consent still stands, for this URL and this version of the agreement. */
async function lockConsent(
  tx: Transaction,
  { consentId, url }: WebhookEndpoint,
  version: string,
): Promise<boolean> {
  const consent = await tx.db
    .kysely({ WebhookConsent })
    .selectFrom('WebhookConsent')
    .select('id')
    .where('id', '=', consentId)
    .where('endedAt', 'is', null)
    .where('url', '=', url)
    .where('version', '=', version)
    .forShare()
    .executeTakeFirst();
  return consent !== undefined;
}
