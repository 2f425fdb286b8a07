import type { Services, Transaction } from '../../kernel/context.ts';
import { actingFor, systemContext, transaction } from '../../kernel/context.ts';
import { randomAlphanumeric, randomCode } from '../../kernel/ids.ts';
import type { Surface } from '../../kernel/rest/surface.ts';
import { addMember, addUser, newUser } from '../accounts/create-user.ts';
import { createApiKey } from '../keys/create-api-key.ts';
import { v1 } from '../keys/v1.ts';
import { savePlan } from '../plans/save-plan.ts';
import { administerTenant, optInApis } from '../tenants/administer-tenant.ts';
import { createTenant } from '../tenants/create-tenant.ts';

export type Demo = SampleOrganization & { owner: { email: string; password: string } };

interface SampleOrganization {
  tenant_id: string;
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
  gamesPerDay: null,
  simulationsPerDay: null,
};

/** Adds a sample organization with random credentials. */
export async function createDemo(services: Services, { withHistory = false } = {}): Promise<Demo> {
  const owner = {
    email: `owner-${randomCode(8).toLowerCase()}@example.com`,
    password: randomAlphanumeric(20),
  };
  const ctx = systemContext(services);
  const user = await newUser(ctx, { name: 'Demo owner', ...owner });
  return transaction(ctx, async (tx) => {
    await addUser(tx, user);
    const sample = await createSampleOrganization(tx, user.id);
    for (const product of withHistory ? tx.catalog.products : []) {
      await product.seedHistory?.(actingFor(tx, sample.tenant_id));
    }
    return { ...sample, owner };
  });
}

/** Returns the secret of a key that has every scope of the surface. */
export async function createDemoKey(tx: Transaction, surface: Surface): Promise<string> {
  const { secret } = await createApiKey(tx, {
    name: 'Demo key',
    surface: surface.name,
    scopes: tx.catalog.scopesOf(surface).map(({ name }) => name),
    rateLimitPerMinute: surface.newKeyRequestsPerMinute && DEMO_PLAN.requestsPerMinute,
  });
  return secret;
}

export async function createSampleOrganization(
  tx: Transaction,
  ownerId: string,
): Promise<SampleOrganization> {
  const plan = await savePlan(tx, DEMO_PLAN);
  const tenant = await createTenant(tx, {
    name: `Demo ${randomCode(4)}`,
    country: 'MX',
    plan: plan.name,
  });
  await addMember(tx, { tenantId: tenant.id, userId: ownerId, role: 'owner' });

  const inTenant = actingFor(tx, tenant.id);
  await administerTenant(tx, { id: tenant.id, enabledApis: optInApis(tx.catalog) });
  const api_key = await createDemoKey(inTenant, v1);
  const demo: SampleOrganization = { tenant_id: tenant.id, api_key };
  for (const product of tx.catalog.products)
    Object.assign(demo, await product.seedDemo?.(inTenant));
  return demo;
}
