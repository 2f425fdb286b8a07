import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { buildSchema, findBreakingChanges } from 'graphql';
import type { OpenApi } from './openapi-breaks.ts';
import { openApiBreaks } from './openapi-breaks.ts';

export function graphqlBreaks(before: string, after: string): string[] {
  return findBreakingChanges(buildSchema(before), buildSchema(after)).map(
    ({ description }) => description,
  );
}

function git(...args: string[]): string | null {
  const { status, stdout } = spawnSync('git', args, { encoding: 'utf8', maxBuffer: Infinity });
  return status === 0 ? stdout.trim() : null;
}

/** Where this work left main. On main itself, the last commit that had another version of Kermes. */
function baseCommit(): string | null {
  const given = process.env.CONTRACTS_BASE;
  if (given) return git('rev-parse', '--verify', `${given}^{commit}`);
  const fork = git('merge-base', 'HEAD', 'origin/main');
  if (fork && fork !== git('rev-parse', 'HEAD')) return fork;
  const bump = git('log', '-1', '--format=%H', '-G^  "version":', '--', 'package.json');
  return git('rev-parse', '--verify', `${bump}^`) ?? git('rev-parse', 'HEAD');
}

/** What breaks the files in `schema` since the base, unless the changelog quotes it. */
export function brokenContracts(): string {
  const base = baseCommit();
  if (!base) return 'There is no earlier commit to compare with. Set CONTRACTS_BASE.';
  const changelog = readFileSync('CHANGELOG.md', 'utf8');
  const problems = readdirSync('schema').flatMap((name) => {
    const before = git('show', `${base}:schema/${name}`);
    if (before === null) return [];
    const after = readFileSync(`schema/${name}`, 'utf8');
    const breaks = name.endsWith('.json')
      ? openApiBreaks(JSON.parse(before) as OpenApi, JSON.parse(after) as OpenApi)
      : graphqlBreaks(before, after).filter((change) => !changelog.includes(change));
    return breaks.map((change) => `\n  ${name}: ${change}`);
  });
  return problems.join('');
}
