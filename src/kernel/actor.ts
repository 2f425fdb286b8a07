import type { Enum } from './graphql/enums.ts';
import { defineEnum } from './graphql/enums.ts';

export const Role = defineEnum('Role', ['viewer', 'staff', 'owner'], {
  description: 'Viewers read; staff also sell; owners also manage keys, endpoints and members.',
});
export type Role = Enum<typeof Role>;

/** What the operator has decided about a tenant, read afresh for each request. */
export interface Standing {
  tenantId: string;
  suspended: boolean;
  maintenance: boolean;
}

export interface KeyActor {
  kind: 'key';
  id: string;
  /** The visible start of the secret that was presented. */
  prefix: string;
  surface: string;
  scopes: string[];
  limitPerMinute: number;
  standing: Standing;
}

export interface UserActor {
  kind: 'user';
  id: string;
  sessionId: string;
  isOperator: boolean;
  /** Both are null when the session acts for no tenant. */
  role: Role | null;
  standing: Standing | null;
}

/** A job or a command. It calls use cases directly and passes no schema guard. */
export interface SystemActor {
  kind: 'system';
  id: null;
  standing: Standing | null;
}

export interface AnonymousActor {
  kind: 'anonymous';
  id: null;
  /** Set once a link or a public page has named the tenant. */
  standing: Standing | null;
}

export type Actor = KeyActor | UserActor | SystemActor | AnonymousActor;

export const anonymous: AnonymousActor = { kind: 'anonymous', id: null, standing: null };
