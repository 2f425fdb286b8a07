import { Command } from 'commander';
import { indexBy } from '../kernel/collections.ts';
import type { Context } from '../kernel/context.ts';
import type { CreateTenantInput } from '../platform/accounts/invitations.ts';
import { createTenantAndInviteOwner } from '../platform/accounts/invitations.ts';
import { changeAsOperator } from '../platform/audit/record-action.ts';
import { listPlans } from '../platform/plans/save-plan.ts';
import type { AdministerTenantInput } from '../platform/tenants/administer-tenant.ts';
import { administerTenant } from '../platform/tenants/administer-tenant.ts';
import { aboutTenant, Tenant } from '../platform/tenants/tenant.entity.ts';
import { asOperator } from './as-operator.ts';
import { parseList, parseSwitch, printRows } from './options.ts';

export const tenant = new Command('tenant').description('manage organizations');

tenant
  .command('list')
  .description('show every organization')
  .option('--json', 'print JSON')
  .action(({ json }: { json?: true }) =>
    asOperator(async (ctx) => {
      const tenants = await ctx.db.em.findAll(Tenant, { orderBy: { createdAt: 'asc' } });
      printRows(await toRows(ctx, tenants), json);
    }),
  );

tenant
  .command('create <name>')
  .description("create an organization and print its owner's invitation")
  .requiredOption('--country <code>', 'BR or MX', (code) => code.toUpperCase())
  .requiredOption('--owner-email <address>', 'who is invited as its owner')
  .option('--plan <name>', 'by default, standard')
  .option('--time-zone <name>', "by default, the country's main one")
  .option('--products <list>', 'separated by commas; by default, all', parseList)
  .action((name: string, options: Omit<CreateTenantInput, 'name'>) =>
    asOperator(async (ctx) => {
      const details = { input: { name } };
      const created = await changeAsOperator(
        ctx,
        { action: 'createTenant', details, subject: aboutTenant },
        (tx) => createTenantAndInviteOwner(tx, { ...options, name }),
      );
      console.log(
        `Created ${created.tenant.id}. Send its owner this link, which works for seven days:`,
      );
      console.log(`  ${created.invitationUrl}`);
    }),
  );

tenant
  .command('set <id>')
  .description('change an organization; the next request sees it')
  .option('--plan <name>', 'move it to this plan')
  .option('--suspended <on|off>', 'refuse its keys and members', parseSwitch)
  .option('--billing-restricted <on|off>', 'refuse new orders, allow reads', parseSwitch)
  .option('--products <list>', 'separated by commas', parseList)
  .option('--enabled-apis <list>', '"lottery" turns /api/v1 on, and "none" off', (text) =>
    text === 'none' ? [] : parseList(text),
  )
  .action((id: string, options: Omit<AdministerTenantInput, 'id'>) =>
    asOperator(async (ctx) => {
      const input = { ...options, id };
      const changed = await changeAsOperator(
        ctx,
        { action: 'administerTenant', details: { input }, subject: aboutTenant },
        async (tx) => ({ tenant: await administerTenant(tx, input) }),
      );
      printRows(await toRows(ctx, [changed.tenant]));
    }),
  );

async function toRows(ctx: Context, tenants: Tenant[]): Promise<object[]> {
  const plans = indexBy(await listPlans(ctx), ({ id }) => id);
  return tenants.map(({ id, name, country, planId, suspended, billingRestricted, enabledApis }) => {
    const plan = plans.get(planId)?.name;
    return { id, name, country, plan, suspended, billingRestricted, enabledApis };
  });
}
