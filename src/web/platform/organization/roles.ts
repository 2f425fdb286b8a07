import { messages } from '../../common/language.ts';
import type { Role } from '../../generated/dashboard/graphql.ts';

/** From the least to the most trusted. */
export const ROLES: Role[] = ['VIEWER', 'STAFF', 'OWNER'];

export const roleName = messages({
  VIEWER: ['Viewer', 'Leitor', 'Lector'],
  STAFF: ['Staff', 'Equipe', 'Personal'],
  OWNER: ['Owner', 'Proprietário', 'Propietario'],
});
