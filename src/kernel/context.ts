import { errors } from '../wording/errors.ts';
import type { Language } from '../wording/languages.ts';
import type { Actor } from './actor.ts';
import type { Catalog } from './catalog.ts';
import type { Clock } from './clock.ts';
import type { Config } from './config.ts';
import type { Database } from './database/database.ts';
import { KermesError } from './errors.ts';
import type { JobQueue } from './jobs/job-queue.ts';
import type { Keyring } from './keyring/keyring.ts';
import type { Logger } from './log.ts';
import type { Telemetry } from './telemetry/open-telemetry.ts';

/** Returns every address of a host name. */
export type ResolveHost = (hostname: string) => Promise<string[]>;

/** What one process shares among all its requests and jobs. */
export interface Services extends Telemetry {
  config: Config;
  catalog: Catalog;
  clock: Clock;
  db: Database;
  jobs: JobQueue;
  keyring: Keyring;
  log: Logger;
  resolveHost: ResolveHost;
}

/** The HTTP client of a request, for the use cases that sign people in and out. */
export interface Visitor {
  /** Its IPv4 address, or the /64 of its IPv6 one. */
  address: string;
  setSession(token: string, lifetimeMs: number): void;
  clearSession(): void;
}

/** The first argument of every use case. */
export interface Context extends Services {
  /** The same services, outside any transaction that `db` may be in. */
  services: Services;
  actor: Actor;
  /** What the request's `Accept-Language` asks for. */
  language: Language;
  requestId: string | null;
  /** The request's span, when it is traced. Its events keep it for their deliveries. */
  traceParent: string | null;
  visitor: Visitor | null;
  /** Lives as long as the request: loaders and pending disclosures. */
  scratch: Map<unknown, unknown>;
  /** Runs at the end of the next transaction that commits, and is then cleared. */
  beforeCommit: ((tx: Context, result: unknown) => Promise<void>) | null;
}

export function createContext(
  services: Services,
  actor: Actor,
  requestId: string | null = null,
  visitor: Visitor | null = null,
): Context {
  return {
    ...services,
    services,
    actor,
    requestId,
    language: 'en',
    traceParent: null,
    visitor,
    scratch: new Map(),
    beforeCommit: null,
  };
}

/** The context of a job or a command, acting for one tenant if given. */
export function systemContext(services: Services, tenantId?: string): Context {
  const ctx = createContext(services, { kind: 'system', id: null, standing: null });
  return tenantId ? actingFor(ctx, tenantId) : ctx;
}

/** The same caller within a tenant that is not its own. Whoever calls this has checked the right. */
export function actingFor(ctx: Context, tenantId: string): Context {
  const standing = { tenantId, suspended: false, maintenance: false };
  return { ...ctx, actor: { ...ctx.actor, standing }, scratch: new Map() };
}

/** The tenant that the caller acts for. */
export function tenantOf(ctx: Context): string {
  if (!ctx.actor.standing) throw new KermesError(errors.forbidden);
  return ctx.actor.standing.tenantId;
}

/** Runs the work in a transaction, or within the one that the context is in already. */
export async function transaction<Result>(
  ctx: Context,
  work: (tx: Context) => Promise<Result>,
): Promise<Result> {
  const committed = await ctx.db.transaction(async (db) => {
    const tx = { ...ctx, db, scratch: new Map(), beforeCommit: null };
    const result = await work(tx);
    await ctx.beforeCommit?.(tx, result);
    return result;
  });
  ctx.beforeCommit = null;
  return committed;
}

/** Makes a value once for each running Kermes, on first use. */
export function perProcess<Value>(
  create: (services: Services) => Value,
): (services: Services) => Value {
  const values = new WeakMap<Services, Value>();
  return (services) => {
    if (!values.has(services)) values.set(services, create(services));
    return values.get(services) as Value;
  };
}
