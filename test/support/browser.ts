import assert from 'node:assert/strict';
import { after } from 'node:test';
import axe from 'axe-core';
import { launchChromium } from '../../scripts/chromium.ts';

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

export async function launchBrowser(baseURL) {
  const browser = await launchChromium();
  after(() => browser.close());
  /** Script errors, refusals by the content security policy, alerts and requests to other hosts. */
  const faults = [];

  async function openTab(options = {}) {
    const context = await browser.newContext({
      baseURL,
      locale: 'en-US',
      timezoneId: 'UTC',
      reducedMotion: 'reduce',
      ...options,
    });
    context.setDefaultTimeout(20_000);
    await context.route(
      (url) => url.origin !== baseURL,
      (route) => {
        faults.push(`request to ${route.request().url()}`);
        return route.abort();
      },
    );
    return watch(await context.newPage());
  }

  function watch(page) {
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (entry) => entry.text().includes('Content Security Policy') && faults.push(entry.text()),
    );
    page.on('dialog', (dialog) => {
      if (dialog.type() === 'alert') faults.push('a script ran');
      return dialog.accept();
    });
    return page;
  }

  /** Another tab of the same browser, so with the same cookies. */
  const openBeside = async (page) => watch(await page.context().newPage());
  return { openTab, openBeside, faults };
}

export function press(scope, name) {
  return scope.getByRole('button', { name, exact: typeof name === 'string' }).click();
}

export function sees(scope, text) {
  return scope
    .getByText(text, { exact: typeof text === 'string' })
    .first()
    .waitFor();
}

export async function fill(scope, values) {
  for (const [name, value] of Object.entries(values)) {
    const input = scope.locator(`[name="${name}"]`);
    await (value === true ? input.check() : input.fill(value));
  }
}

/** Opens a dialog by its button, lets `edit` or the values fill it in, and submits it. */
export async function submitDialog(page, name, edit = {}) {
  await press(page, name);
  const dialog = page.getByRole('dialog', { name });
  await (typeof edit === 'function' ? edit(dialog) : fill(dialog, edit));
  await press(dialog, name);
  await dialog.waitFor({ state: 'detached' });
}

/** Hands the page's next request for that mutation to `answer`. */
export async function interceptOnce(page, mutation, answer) {
  let isDone = false;
  await page.route('**/graphql', (route) => {
    if (isDone || !route.request().postData().includes(`${mutation}(`)) return route.fallback();
    isDone = true;
    return answer(route);
  });
}

/** The server acts on the next such mutation, but the page never hears of it. */
export function loseReply(page, mutation) {
  return interceptOnce(page, mutation, async (route) => {
    await route.fetch();
    await route.abort();
  });
}

export async function takeSecret(page) {
  const dialog = page.getByRole('dialog').filter({ hasText: 'not shown again' });
  const secret = await dialog.locator('code').textContent();
  await press(dialog, 'Done');
  return secret;
}

/** Waits for the page's data, then checks WCAG 2.1 AA and that nothing overflows the screen. */
export async function assertUsable(page) {
  await page.locator('h1').waitFor();
  await page
    .locator('[role=status]:is([aria-label], .card)')
    .first()
    .waitFor({ state: 'detached' });
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    "axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21aa'] })",
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
    page.url(),
  );
  assert.ok(
    (await page.evaluate('document.documentElement.scrollWidth')) <= page.viewportSize().width,
    `${page.url()} overflows`,
  );
}
