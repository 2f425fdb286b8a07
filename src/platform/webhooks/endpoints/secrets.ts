import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { fromNow, now, SECOND } from '../../../kernel/clock.ts';
import type { Services, Transaction } from '../../../kernel/context.ts';
import { updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { validate } from '../../../kernel/validation.ts';
import { graceSeconds } from '../../keys/grace-period.ts';
import { WebhookEndpoint } from './endpoint.entity.ts';
import { lockEndpoint } from './find-endpoints.ts';

export interface EndpointWithSecret {
  endpoint: WebhookEndpoint;
  secret: string;
}

export function newWebhookSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

/** The sealed previous secret, while it still signs. */
export function livePreviousSecret({ clock }: Services, endpoint: WebhookEndpoint): string | null {
  const isOver = endpoint.graceEndsAt !== null && endpoint.graceEndsAt <= now(clock);
  return isOver ? null : endpoint.previousSecret;
}

/** The new secret first. */
export function signingSecrets(services: Services, endpoint: WebhookEndpoint): string[] {
  const sealed = [endpoint.secret, livePreviousSecret(services, endpoint)].filter(
    (secret) => secret !== null,
  );
  return sealed.map((secret) => services.keyring.unseal(secret, endpoint.id));
}

/** A grace of 0 ends the old secret at once in every dialect, for one that has leaked. */
export async function rotateSecret(
  tx: Transaction,
  id: string,
  grace: number,
): Promise<EndpointWithSecret> {
  validate(z.object({ graceSeconds }), { graceSeconds: grace });
  const endpoint = await lockEndpoint(tx, id);
  const isStaged = tx.catalog.product(endpoint.product).dialect.rotation === 'staged';
  // Staging twice replaces the staged secret, not the one that the receiver still relies on.
  const inUse = (isStaged ? endpoint.previousSecret : null) ?? endpoint.secret;
  const secret = newWebhookSecret();
  await updateOwned(tx, WebhookEndpoint, [endpoint], {
    secret: tx.keyring.seal(secret, endpoint.id),
    previousSecret: grace > 0 ? inUse : null,
    graceEndsAt: grace > 0 && !isStaged ? fromNow(tx.clock, grace * SECOND) : null,
  });
  return { endpoint, secret };
}

/** Ends a rotation: from now on only the new secret signs. */
export async function activateSecret(tx: Transaction, id: string): Promise<WebhookEndpoint> {
  const endpoint = await lockEndpoint(tx, id);
  await updateOwned(tx, WebhookEndpoint, [endpoint], { previousSecret: null, graceEndsAt: null });
  return endpoint;
}
