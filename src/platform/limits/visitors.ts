import { DAY } from '../../kernel/clock.ts';
import type { Context } from '../../kernel/context.ts';
import { isMark, newMark } from '../../kernel/keyring/marks.ts';
import { throttle, throttleAll } from './sliding-window.ts';

const BROWSER_COOKIE_LIFETIME = 30 * DAY;

interface VisitorRate {
  /** For one browser. Those of an address that send no cookie count as one. */
  perBrowser?: number;
  /** A school's network or a mobile carrier puts a crowd behind one address. */
  perAddress: number;
  lengthMs: number;
}

/** What tells this browser from others at its address, if it sent a cookie that Kermes made. */
export function browserOf({ visitor, keyring }: Context): string | null {
  const mark = visitor?.cookie('kermes_browser');
  return mark && isMark(keyring, 'browser', mark) ? mark : null;
}

/** Gives the browser its cookie, unless it has one. */
export function markBrowser(ctx: Context): void {
  if (browserOf(ctx)) return;
  ctx.visitor?.setCookie(
    'kermes_browser',
    newMark(ctx.keyring, 'browser'),
    BROWSER_COOKIE_LIFETIME,
  );
}

/** Counts one use by the request's visitor. Callers that are not browsers pass. */
export async function throttleVisitor(
  ctx: Context,
  activity: string,
  { perBrowser, perAddress, lengthMs }: VisitorRate,
): Promise<void> {
  if (!ctx.visitor) return;
  const address = ctx.keyring.digest(ctx.visitor.address);
  const ofAddress = { subject: `${activity}:${address}`, limit: perAddress, lengthMs };
  if (perBrowser === undefined) {
    await throttle(ctx, ofAddress);
    return;
  }
  const browser = ctx.keyring.digest(browserOf(ctx) ?? ctx.visitor.address);
  const ofBrowser = { subject: `${activity}:browser:${browser}`, limit: perBrowser, lengthMs };
  await throttleAll(ctx, [ofBrowser, ofAddress]);
}
