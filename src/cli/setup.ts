import { Command } from 'commander';
import { transaction } from '../kernel/context.ts';
import { SetupError } from '../kernel/errors.ts';
import { hasOperator, setUp } from '../platform/accounts/first-run.ts';
import type { Country } from '../platform/tenants/country.ts';
import { asOperator } from './as-operator.ts';

type Answers = Partial<Record<'name' | 'email' | 'organization' | 'country', string>>;

const COUNTRY_CHOICES = [
  { name: 'Brazil', value: 'BR' },
  { name: 'Mexico', value: 'MX' },
];

export const setup = new Command('setup')
  .description('create the operator and the first organization; asks for what is not given')
  .option('--name <name>', "the operator's name")
  .option('--email <address>', "the operator's e-mail address")
  .option('--organization <name>', "the first organization's name")
  .option('--country <code>', 'BR or MX')
  .addHelpText('after', '\nA script passes the password in KERMES_SETUP_PASSWORD.')
  .action((given: Answers) =>
    asOperator(async (ctx) => {
      if (await hasOperator(ctx)) throw new SetupError('Kermes has an operator already.');
      const { input, password, select } = await import('@inquirer/prompts');
      const operator = {
        name: given.name ?? (await ask('--name', () => input({ message: 'Your name:' }))),
        email:
          given.email ?? (await ask('--email', () => input({ message: 'Your e-mail address:' }))),
        password:
          process.env.KERMES_SETUP_PASSWORD ??
          (await ask('KERMES_SETUP_PASSWORD', () =>
            password({ message: 'A password of 10 characters or more:', mask: true }),
          )),
      };
      const name =
        given.organization ??
        (await ask('--organization', () => input({ message: 'Organization:' })));
      const country =
        given.country ??
        (await ask('--country', () => select({ message: 'Country:', choices: COUNTRY_CHOICES })));

      const commit = await setUp(ctx, operator, {
        name,
        country: country.toUpperCase() as Country,
      });
      const { user, tenant } = await transaction(ctx, commit);
      console.log(`${user.email} is the operator, and owns ${tenant.name} (${tenant.id}).`);
    }),
  );

function ask(option: string, prompt: () => Promise<string>): Promise<string> {
  if (process.stdin.isTTY) return prompt();
  throw new SetupError(`Give ${option}, or run this in a terminal.`);
}
