import { spawnSync } from 'node:child_process';
import { brokenContracts } from './contracts.ts';
import { graphqlFiles, referenceFiles, stalePaths } from './generated-files.ts';
import { schemaDrift } from './schema-drift.ts';

/** Returns what is wrong, or nothing. */
type Check = () => Promise<string> | string;

function tool(name: string, ...args: string[]): Check {
  return () => {
    const { status } = spawnSync(`node_modules/.bin/${name}`, args, { stdio: 'inherit' });
    return status === 0 ? '' : `${name} found problems.`;
  };
}

const checks: Record<string, Check> = {
  format: tool('oxfmt', '--check'),
  'lint and import rules': tool('oxlint', '--type-aware', '--deny-warnings'),
  'server types': tool('tsc', '--noEmit'),
  'browser types': tool('tsc', '--project', 'src/web'),
  'types on old phones': tool('tsc', '--project', 'src/web/buyer'),
  async 'generated files'() {
    let stale = await stalePaths(await graphqlFiles());
    if (stale.length === 0) stale = await stalePaths(referenceFiles());
    return stale.length > 0 ? `Run \`npm run generate\`. Stale: ${stale.join(', ')}` : '';
  },
  contracts: brokenContracts,
  async migrations() {
    const drift = await schemaDrift();
    return drift && `The entities differ from the migrations by:\n${drift}`;
  },
};

for (const [name, check] of Object.entries(checks)) {
  const problem = await check();
  console.log(problem ? `FAILED ${name}: ${problem}` : `ok ${name}`);
  if (problem) process.exitCode = 1;
}
