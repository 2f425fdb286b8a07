import { systemContext, transaction } from '../../src/kernel/context.ts';
import { fact, recordEvents } from '../../src/platform/events/record-events.ts';
import { startReceiver } from './receiver.ts';
import { eventually } from './waiting.ts';

export const RECOVER =
  'mutation ($id: ID!, $since: DateTime) { recoverWebhookEndpoint(id: $id, since: $since) { recovery { id } } }';
export const RESEND = 'mutation ($id: ID!) { resendWebhookDelivery(id: $id) { delivery { id } } }';
export const UPDATE =
  'mutation ($input: UpdateWebhookEndpointInput!) { updateWebhookEndpoint(input: $input) { endpoint { status } } }';
export const SEND_TEST =
  'mutation ($id: ID!, $type: String) { sendTestEvent(endpointId: $id, eventType: $type) { delivery { id } } }';

const DELIVERIES = `query ($id: ID!, $status: WebhookDeliveryStatus) {
  webhookDeliveries(endpointId: $id, first: 100, filter: { status: $status }) { nodes {
    id eventId eventType status reason cycle attemptCount nextAttemptAt
    attempts { cycle number startedAt durationMs requestHeaders responseStatus responseExcerpt error } } } }`;

const USUAL_TYPE = {
  RAFFLES: 'order.created',
  LOTTERIES: 'draw.published',
  INVOICES: 'invoice.paid',
};

export function facts(kermes, typeName, count = 1) {
  const type = kermes.services.catalog.products
    .flatMap(({ events }) => events)
    .find(({ name }) => name === typeName);
  return Array.from({ length: count }, () => fact(type, type.example));
}

/** Records events of a type in one transaction, as a product would. */
export function emit(kermes, org, typeName, count = 1) {
  return transaction(systemContext(kermes.services, org.id), (tx) =>
    recordEvents(tx, facts(kermes, typeName, count)),
  );
}

/** An active endpoint with a receiver of its own. */
export async function subscribe(
  kermes,
  org,
  { product = 'RAFFLES', receiver: given, url, ...more } = {},
) {
  const receiver = given ?? (await startReceiver());
  const { id, secret } = await org.createEndpoint(url ?? receiver.url, { product, ...more });
  const hook = {
    id,
    secret,
    receiver,
    emit: (count = 1) => emit(kermes, org, USUAL_TYPE[product], count),
    state: () =>
      org.owner.run(
        'query ($id: ID!) { webhookEndpoint(id: $id) { status consecutiveFailures nextProbeAt missedSince isRotating } }',
        { id },
      ),
    /** Newest first, without pings. */
    async deliveries(status) {
      const { nodes } = await org.owner.run(DELIVERIES, { id, status });
      return nodes.filter(({ eventType }) => eventType !== 'ping');
    },
    /** Waits until the newest delivery has had this many attempts, and returns it. */
    afterAttempt: (count) =>
      eventually(async () => {
        const [newest] = await hook.deliveries();
        if (!(newest?.attempts.length >= count) || newest.status === 'DELIVERING') return null;
        // The attempts are read after the delivery, and may be newer.
        const last = newest.attempts.at(-1);
        return last.cycle === newest.cycle && last.number === newest.attemptCount && newest;
      }),
    mutate: (name) =>
      org.owner.run(`mutation ($id: ID!) { ${name}(id: $id) { __typename } }`, { id }),
  };
  await eventually(async () => (await hook.state()).status === 'ACTIVE');
  receiver.requests.length = 0;
  return hook;
}

/** Moves the clock to a moment, and has the worker look for what is due then. */
export async function skipTo(kermes, instant) {
  kermes.clock.advance(Math.max(0, Date.parse(instant) - kermes.clock.now()));
  await kermes.runJob('deliver-due-webhooks');
}
