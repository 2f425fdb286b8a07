import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { apiCompare } from 'api-smart-diff';
import { buildSchema, findBreakingChanges } from 'graphql';

interface OpenApi {
  info: { version: string };
  paths: object;
  webhooks?: Record<string, { post: { requestBody: object } }>;
}

export function graphqlBreaks(before: string, after: string): string[] {
  return findBreakingChanges(buildSchema(before), buildSchema(after)).map(
    ({ description }) => description,
  );
}

export function openApiBreaks(before: OpenApi, after: OpenApi): string[] {
  const { diffs } = apiCompare(comparable(before), comparable(after));
  // A component is judged where it is used, as a request or as a response.
  const breaks = diffs
    .filter(({ type, path }) => type === 'breaking' && path[0] !== 'components')
    .map(({ action, path }) => `${action} ${path.join(' ')}`);
  const hidesChange =
    before.info.version === after.info.version && !isDeepStrictEqual(before, after);
  return hidesChange ? [...breaks, 'It has changed, and its info.version has not.'] : breaks;
}

/** A webhook's body is ours to keep stable, as a response is, and the library knows only paths. */
function comparable({ webhooks = {}, ...document }: OpenApi): object {
  const asPaths = Object.entries(webhooks).map(
    ([type, { post }]) =>
      [`/webhook/${type}`, { get: { responses: { 200: post.requestBody } } }] as const,
  );
  return { ...document, paths: { ...document.paths, ...Object.fromEntries(asPaths) } };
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
