import { errors } from '../../wording/errors.ts';
import { requestProblems } from '../../wording/request-problems.ts';
import type { Actor, KeyActor, Role, UserActor } from '../actor.ts';
import { KermesError } from '../errors.ts';
import type { AccessRule } from './directives.ts';

const RANK: Record<Role, number> = { viewer: 1, staff: 2, owner: 3 };

/** Throws unless the rule admits the actor. */
export function authorize(actor: Actor, rule: AccessRule, isMutation = false): void {
  if (actor.kind === 'key') authorizeKey(actor, rule);
  else if (rule.role === 'anyone') return;
  else if (actor.kind === 'user') authorizeUser(actor, rule);
  else throw new KermesError(errors.unauthenticated);

  const changesTenant = isMutation && rule.role !== 'operator' && rule.role !== 'signed_in';
  if (changesTenant && actor.standing?.maintenance && !rule.duringMaintenance) {
    throw new KermesError(errors.platform_maintenance);
  }
}

function authorizeKey(actor: KeyActor, { surface, key }: AccessRule): void {
  if (!surface && !key) {
    throw new KermesError(requestProblems.notForKeys());
  }
  if ((surface ?? actor.surface) !== actor.surface || (key && !actor.scopes.includes(key))) {
    throw new KermesError(errors.insufficient_scope, { required: key });
  }
}

function authorizeUser(actor: UserActor, { role }: AccessRule): void {
  if (role === 'anyone' || role === 'signed_in') return;
  if (role === 'operator') {
    if (actor.isOperator) return;
    throw new KermesError(requestProblems.operatorOnly());
  }
  if (!role) throw new KermesError(requestProblems.keysOnly());
  if (!actor.role || RANK[actor.role] < RANK[role]) {
    throw new KermesError(requestProblems.needsRole({ role }));
  }
  if (actor.standing?.suspended) throw new KermesError(errors.tenant_inactive);
}
