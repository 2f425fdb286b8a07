import { Command } from 'commander';
import { catalog } from '../app.ts';
import 'reflect-metadata';
import { KermesError, SetupError } from '../kernel/errors.ts';
import { readerFor } from '../kernel/reader-for.ts';
import { asOperator } from './as-operator.ts';
import { backup, restore } from './backup.ts';
import { demo } from './demo.ts';
import { listen } from './listen.ts';
import { maintenance } from './maintenance.ts';
import { plan } from './plan.ts';
import { resetPassword } from './reset-password.ts';
import { serve } from './serve.ts';
import { setup } from './setup.ts';
import { tenant } from './tenant.ts';

const program = new Command('kermes').description('Raffles, lotteries and school invoices');
const commands = [
  serve,
  setup,
  demo,
  plan,
  tenant,
  maintenance,
  resetPassword,
  backup,
  restore,
  listen,
];
for (const command of commands) program.addCommand(command);
for (const define of catalog.commands) program.addCommand(define(asOperator));

try {
  await program.parseAsync();
} catch (error) {
  console.error(forOperator(error));
  process.exitCode = 1;
}

/** A sentence for what the operator can act on; anything else keeps its stack. */
function forOperator(error: unknown): unknown {
  if (error instanceof SetupError) return `kermes: ${error.message}`;
  if (!(error instanceof KermesError)) return error;
  return `kermes: ${readerFor(catalog, 'en').message(error.problems)}`;
}
