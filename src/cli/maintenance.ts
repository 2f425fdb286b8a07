import { Command } from 'commander';
import { isUnderMaintenance, setMaintenance } from '../platform/tenants/maintenance.ts';
import { asDeed, asOperator } from './as-operator.ts';
import { parseSwitch } from './options.ts';

export const maintenance = new Command('maintenance')
  .description("refuse every organization's changes while reads go on; without a value, show it")
  .argument('[on|off]', undefined, parseSwitch)
  .action((on: boolean | undefined) =>
    asOperator(async (ctx) => {
      if (on !== undefined)
        await asDeed(ctx, 'setMaintenance', { on }, () => setMaintenance(ctx, on));
      console.log(`Maintenance is ${(await isUnderMaintenance(ctx)) ? 'on' : 'off'}.`);
    }),
  );
