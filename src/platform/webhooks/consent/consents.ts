import { Field, ID, InputType } from 'type-graphql';
import { now } from '../../../kernel/clock.ts';
import { present } from '../../../kernel/collections.ts';
import type { Transaction } from '../../../kernel/context.ts';
import { findOwned, newOwned, updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { KermesError, ValidationError } from '../../../kernel/errors.ts';
import { webhookProblems } from '../../problems/webhook-problems.ts';
import { WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import { lockEndpoint } from '../endpoints/find-endpoints.ts';
import { ConsentEnd, WebhookConsent } from './consent.entity.ts';

@InputType()
export class AcceptDataAgreementInput {
  @Field(() => ID)
  endpointId!: string;

  @Field(() => String, { description: 'Of the agreement that was read.' })
  version!: string;

  @Field(() => String, {
    description: "The endpoint's URL as it was shown, in case it has changed since.",
  })
  url!: string;
}

export async function acceptAgreement(
  tx: Transaction,
  input: AcceptDataAgreementInput,
): Promise<WebhookEndpoint> {
  const endpoint = await lockEndpoint(tx, input.endpointId);
  const version = tx.catalog.product(endpoint.product).enrichment?.agreement.version;
  if (!version) throw new KermesError(webhookProblems.noPersonalData());
  if (input.version !== version)
    throw new ValidationError({ version: webhookProblems.oldAgreement({ version }) });
  if (input.url !== endpoint.url) throw new ValidationError({ url: webhookProblems.urlChanged() });

  await endConsent(tx, endpoint, 'superseded');
  const consent = {
    ...newOwned(tx),
    endpointId: endpoint.id,
    userId: present(tx.actor.id),
    version,
    url: endpoint.url,
  };
  await tx.db.em.insert(WebhookConsent, consent);
  await updateOwned(tx, WebhookEndpoint, [endpoint], { consentId: consent.id });
  return endpoint;
}

export async function withdrawAgreement(
  tx: Transaction,
  endpointId: string,
): Promise<WebhookEndpoint> {
  const endpoint = await lockEndpoint(tx, endpointId);
  await endConsent(tx, endpoint, 'withdrawn');
  return endpoint;
}

/** The endpoint must be locked. */
export async function endConsent(
  tx: Transaction,
  endpoint: WebhookEndpoint,
  endReason: ConsentEnd,
): Promise<void> {
  if (!endpoint.consentId) return;
  const consent = await findOwned(tx, WebhookConsent, endpoint.consentId);
  await updateOwned(tx, WebhookConsent, [consent], { endedAt: now(tx.clock), endReason });
  await updateOwned(tx, WebhookEndpoint, [endpoint], { consentId: null });
}
