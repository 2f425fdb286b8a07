import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { launchChromium } from '../../../scripts/chromium.ts';
import { MINUTE } from '../../../src/kernel/clock.ts';
import { present } from '../../../src/kernel/collections.ts';
import type { Figure } from '../../support/compare.ts';
import { figure } from '../../support/compare.ts';
import type { Filled } from './fill.ts';

const IS_LOADED = `!!document.querySelector('h1') && !document.querySelector('[role=status]:is([aria-label], .card)')`;
const LINKS = `[...document.links].filter((link) => link.origin === location.origin)
  .map((link) => link.pathname).filter((path) => /^\\/(app|r|o|i)\\//.test(path))`;

/** From navigation until the page shows its data. */
async function load(page: Page, path: string): Promise<number> {
  const started = performance.now();
  await page.goto(path);
  // Playwright's own waits back off, which would round the time up.
  while (!(await page.evaluate(IS_LOADED))) {
    assert.ok(performance.now() - started < MINUTE, `${path} does not load.`);
    await sleep(10);
  }
  return performance.now() - started;
}

/** Follows the dashboard's links, and loads each kind of page once, with its scripts cached. */
export async function timePages(
  url: string,
  session: Record<string, string>,
  largest: Filled['largest'],
): Promise<Figure[]> {
  await using browser = await launchChromium();
  const page = await browser.newPage({ baseURL: url, locale: 'en-US' });
  const [name = '', value = ''] = present(session.cookie).split('=');
  await page.context().addCookies([{ name, value, url }]);

  const paths = ['/app', ...Object.entries(largest).map(([list, id]) => `/app/${list}/${id}`)];
  const timings = new Map<string, Figure>();
  for (const path of paths) {
    const kind = path.replaceAll(/[\w-]{30,}/g, ':id');
    if (timings.has(kind)) continue;
    await load(page, path);
    timings.set(kind, figure(kind, [await load(page, path)]));
    paths.push(...(await page.evaluate<string[]>(LINKS)));
  }
  return [...timings.values()];
}
