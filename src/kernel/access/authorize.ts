import type { Actor, KeyActor, Role, UserActor } from '../actor.ts';
import { KermesError } from '../errors.ts';
import type { AccessRule } from './directives.ts';

const RANK: Record<Role, number> = { viewer: 1, staff: 2, owner: 3 };

/** Throws unless the rule admits the actor. */
export function authorize(actor: Actor, rule: AccessRule, isMutation = false): void {
  if (actor.kind === 'key') authorizeKey(actor, rule);
  else if (rule.role === 'anyone') return;
  else if (actor.kind === 'user') authorizeUser(actor, rule);
  else throw new KermesError('unauthenticated');

  const changesTenant = isMutation && rule.role !== 'operator' && rule.role !== 'signed_in';
  if (changesTenant && actor.standing?.maintenance && !rule.duringMaintenance) {
    throw new KermesError('platform_maintenance');
  }
}

function authorizeKey(actor: KeyActor, { surface, key }: AccessRule): void {
  if (!surface && !key) {
    throw new KermesError('forbidden', { message: 'API keys may not do this.' });
  }
  if ((surface ?? actor.surface) !== actor.surface || (key && !actor.scopes.includes(key))) {
    throw new KermesError('insufficient_scope', { details: { required: key } });
  }
}

function authorizeUser(actor: UserActor, { role }: AccessRule): void {
  if (role === 'anyone' || role === 'signed_in') return;
  if (role === 'operator') {
    if (actor.isOperator) return;
    throw new KermesError('forbidden', { message: 'Only the operator may do this.' });
  }
  if (!role) throw new KermesError('forbidden', { message: 'This needs an API key.' });
  if (!actor.role || RANK[actor.role] < RANK[role]) {
    throw new KermesError('forbidden', { message: `This needs the ${role} role.` });
  }
  if (actor.standing?.suspended) throw new KermesError('tenant_inactive');
}
