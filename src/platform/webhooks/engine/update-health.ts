import type { Services, Transaction } from '../../../kernel/context.ts';
import { systemContext, transaction } from '../../../kernel/context.ts';
import { lockOwned, updateOwned } from '../../../kernel/database/tenant-owned.ts';
import { notifyOwners } from '../../messages/notify-owners.ts';
import { hostOf, WebhookEndpoint } from '../endpoints/endpoint.entity.ts';
import type { HealthSignal } from './breaker.ts';
import { healthAfter } from './breaker.ts';

/** Applies the breaker to one endpoint's attempts, in the order in which they ended. */
export function updateHealth(
  services: Services,
  { id, tenantId }: WebhookEndpoint,
  signals: HealthSignal[],
): Promise<void> {
  return transaction(systemContext(services, tenantId), async (tx) => {
    const endpoint = await lockOwned(tx, WebhookEndpoint, id);
    const { dialect } = tx.catalog.product(endpoint.product);
    const changes: Partial<WebhookEndpoint> = {};
    for (const signal of signals) {
      Object.assign(
        changes,
        healthAfter({ ...endpoint, ...changes }, signal, dialect, tx.clock.now()),
      );
    }
    if (Object.keys(changes).length === 0) return;

    const wasDisabled = endpoint.status === 'disabled';
    await updateOwned(tx, WebhookEndpoint, [endpoint], changes);
    if (endpoint.status === 'disabled' && !wasDisabled) await announceDisabled(tx, endpoint);
  });
}

function announceDisabled(tx: Transaction, endpoint: WebhookEndpoint): Promise<void> {
  const { id, name, consecutiveFailures } = endpoint;
  const host = hostOf(endpoint);
  const label = name ? `"${name}" (${host})` : host;
  return notifyOwners(tx, {
    kind: 'endpoint_disabled',
    subjectId: id,
    wording: {
      BR: {
        title: `Webhook desativado: ${host}`,
        text:
          `O endpoint ${label} falhou ${consecutiveFailures} vezes seguidas e foi desativado. ` +
          'O que já estava na fila foi guardado. Corrija o servidor, retome o endpoint e peça a ' +
          'recuperação dos eventos que ele perdeu.',
      },
      MX: {
        title: `Webhook desactivado: ${host}`,
        text:
          `El endpoint ${label} falló ${consecutiveFailures} veces seguidas y se desactivó. ` +
          'Lo que ya estaba en cola se conserva. Corrige el servidor, reanuda el endpoint y pide ' +
          'la recuperación de los eventos que se perdió.',
      },
    },
  });
}
