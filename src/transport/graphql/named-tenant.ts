import type { FastifyRequest } from 'fastify';
import { KermesError } from '../../kernel/errors.ts';
import { requestProblems } from '../../wording/request-problems.ts';

/** The organization that the request says it is for. */
export function namedTenant({ headers }: FastifyRequest): string | undefined {
  return headers['kermes-tenant']?.toString().toLowerCase();
}

/** A request that is meant for one organization must never act for another. */
export function requireNamedTenant(request: FastifyRequest): void {
  const named = namedTenant(request);
  const { kind, standing } = request.actor;
  if (named === undefined || kind === 'anonymous' || named === standing?.tenantId) return;
  throw new KermesError(requestProblems.notAMember());
}
