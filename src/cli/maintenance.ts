import { Command } from 'commander';
import { changeAsOperator } from '../platform/audit/record-action.ts';
import { isUnderMaintenance, setMaintenance } from '../platform/tenants/maintenance.ts';
import { asOperator } from './as-operator.ts';
import { parseSwitch } from './options.ts';

export const maintenance = new Command('maintenance')
  .description("refuse every organization's changes while reads go on; without a value, show it")
  .argument('[on|off]', undefined, parseSwitch)
  .action((on: boolean | undefined) =>
    asOperator(async (ctx) => {
      if (on !== undefined) {
        const command = { action: 'setMaintenance', details: { on }, subject: null };
        await changeAsOperator(ctx, command, (tx) => setMaintenance(tx, on));
      }
      console.log(`Maintenance is ${(await isUnderMaintenance(ctx)) ? 'on' : 'off'}.`);
    }),
  );
