import { Command, InvalidArgumentError } from 'commander';
import { changeAsOperator } from '../platform/audit/record-action.ts';
import { aboutPlan } from '../platform/plans/plan.entity.ts';
import type { Plan } from '../platform/plans/plan.entity.ts';
import { listPlans, savePlan } from '../platform/plans/save-plan.ts';
import { asOperator } from './as-operator.ts';
import { parseSwitch, printRows } from './options.ts';

type Limit = number | 'none';
type Limits = Partial<Record<Exclude<keyof Plan, 'id' | 'name' | 'apiAccess'>, Limit>>;

export const plan = new Command('plan').description('manage plans');

plan
  .command('list')
  .description('show every plan')
  .option('--json', 'print JSON')
  .action(({ json }: { json?: true }) =>
    asOperator(async (ctx) => printRows((await listPlans(ctx)).map(toRow), json)),
  );

plan
  .command('set <name>')
  .description('create a plan or change it; a limit is a number or "none"')
  .option('--api-access <on|off>', 'keys and webhooks', parseSwitch)
  .option('--requests-per-minute <limit>', 'for each key; "none" is the API\'s default', parseLimit)
  .option('--active-keys <limit>', 'keys that are not revoked or expired', parseLimit)
  .option('--endpoints <limit>', 'webhook endpoints', parseLimit)
  .option('--events-per-day <limit>', 'events with a delivery in a UTC day', parseLimit)
  .option('--games-per-day <limit>', 'lottery games generated in a UTC day', parseLimit)
  .option('--simulations-per-day <limit>', 'simulations started in a UTC day', parseLimit)
  .action((name: string, { apiAccess, ...limits }: Limits & { apiAccess?: boolean }) =>
    asOperator(async (ctx) => {
      const given = Object.entries(limits).map(
        ([key, limit]) => [key, limit === 'none' ? null : limit] as const,
      );
      const input = { name, apiAccess, ...Object.fromEntries(given) };
      const saved = await changeAsOperator(
        ctx,
        { action: 'savePlan', details: { input }, subject: aboutPlan },
        async (tx) => ({ plan: await savePlan(tx, input) }),
      );
      printRows([toRow(saved.plan)]);
    }),
  );

function parseLimit(text: string): Limit {
  if (text === 'none') return text;
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number, or "none".');
}

function toRow({ id: _id, ...settings }: Plan): object {
  return settings;
}
