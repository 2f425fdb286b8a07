import type { Services } from '../../kernel/context.ts';
import { systemContext, transaction } from '../../kernel/context.ts';
import { randomAlphanumeric, randomCode } from '../../kernel/ids.ts';
import { addMember, createUser } from '../accounts/create-user.ts';
import { createApiKey } from '../keys/create-api-key.ts';
import { v1 } from '../keys/v1.ts';
import { savePlan } from '../plans/save-plan.ts';
import { createTenant } from '../tenants/create-tenant.ts';

export interface Demo {
  tenant_id: string;
  owner: { email: string; password: string };
  api_key: string;
  /** What the products add, such as `raffle_id`. */
  [id: string]: unknown;
}

const DEMO_PLAN = {
  name: 'demo',
  apiAccess: true,
  requestsPerMinute: 1_000_000,
  activeKeys: null,
  endpoints: null,
  eventsPerDay: null,
};

/** Adds a sample organization with random credentials. */
export function createDemo(services: Services): Promise<Demo> {
  const tag = randomCode(8).toLowerCase();
  const owner = { email: `owner-${tag}@example.com`, password: randomAlphanumeric(20) };

  return transaction(systemContext(services), async (tx) => {
    const user = await createUser(tx, { name: 'Demo owner', ...owner });
    const plan = await savePlan(tx, DEMO_PLAN);
    const tenant = await createTenant(tx, { name: `Demo ${tag}`, country: 'MX', plan: plan.name });
    await addMember(tx, { tenantId: tenant.id, userId: user.id, role: 'owner' });

    const inTenant = { ...systemContext(services, tenant.id), db: tx.db };
    const scopes = tx.catalog.scopesOf(v1).map(({ name }) => name);
    const { secret } = await createApiKey(inTenant, { name: 'Demo key', scopes });

    const demo: Demo = { tenant_id: tenant.id, owner, api_key: secret };
    for (const product of tx.catalog.products)
      Object.assign(demo, await product.seedDemo?.(inTenant));
    return demo;
  });
}
