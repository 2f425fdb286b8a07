import { once } from 'node:events';
import { Command, Option } from 'commander';
import type { ProcessRole, RunningKermes } from '../app.ts';
import { startKermes } from '../app.ts';
import { systemContext } from '../kernel/context.ts';
import { issueSetupLink } from '../platform/accounts/first-run.ts';
import { createDemo } from '../platform/demo/create-demo.ts';
import { withDatabase } from './cluster/with-database.ts';
import { describeDemo } from './demo.ts';
import { stopSignal } from './stop-signal.ts';

interface ServeOptions {
  demo?: true;
  role: ProcessRole;
}

export const serve = new Command('serve')
  .description('run Kermes')
  .option('--demo', 'add a sample organization and print its credentials')
  .addOption(
    new Option('--role <role>', 'serve requests, run jobs, or both')
      .choices(['api', 'worker', 'all'])
      .default('all'),
  )
  .action(({ demo, role }: ServeOptions) => {
    const stopped = once(stopSignal(), 'abort');
    return withDatabase(async (config) => {
      await using kermes = await startKermes(role, { config });
      console.log(await greeting(kermes, demo));
      if (kermes.metricsUrl) console.log(`Metrics are at ${kermes.metricsUrl}`);
      await stopped;
    });
  });

async function greeting({ services, url }: RunningKermes, withDemo = false): Promise<string> {
  if (!url) return 'Kermes is running jobs.';
  const { publicUrl } = services.config;
  const parts = [
    `Kermes is listening on ${url}\nThe dashboard is at ${publicUrl}/app and the REST reference at ${publicUrl}/v1/docs`,
  ];

  const setupLink = await issueSetupLink(systemContext(services));
  if (setupLink) {
    parts.push(
      `To create the operator and the first organization, open this link within a day:\n  ${setupLink}`,
    );
  }
  if (withDemo)
    parts.push(describeDemo(await createDemo(services, { withHistory: true }), publicUrl));
  return parts.join('\n\n');
}
