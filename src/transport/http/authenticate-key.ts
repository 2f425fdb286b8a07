import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Actor, KeyActor } from '../../kernel/actor.ts';
import type { Services } from '../../kernel/context.ts';
import { KermesError } from '../../kernel/errors.ts';
import type { Surface } from '../../kernel/rest/surface.ts';
import { admitKey } from '../../platform/keys/admit-key.ts';
import { platformErrors } from '../../platform/problems/errors.ts';
import { unlessOverloaded } from './shed-load.ts';

declare module 'fastify' {
  interface FastifyRequest {
    actor: Actor;
  }
}

const BEARER = /^Bearer +(\S+)$/i;

/** Counts the request against its key and sets the rate-limit headers. Null without a good key. */
export async function tryKey(
  services: Services,
  surfaces: Surface[],
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<KeyActor | null> {
  const secret = BEARER.exec(request.headers.authorization ?? '')?.[1];
  const admission = secret
    ? await unlessOverloaded(services, 'keys', () => admitKey(services, surfaces, secret))
    : null;
  if (!admission) return null;

  const { actor, surface, remaining, resetSeconds, refusal } = admission;
  request.actor = actor;
  reply.header(surface.rateLimitHeaders.limit, actor.limitPerMinute);
  reply.header(surface.rateLimitHeaders.remaining, remaining);
  reply.header(surface.rateLimitHeaders.reset, resetSeconds);
  if (refusal) throw refusal;
  return actor;
}

export async function requireKey(...args: Parameters<typeof tryKey>): Promise<KeyActor> {
  const actor = await tryKey(...args);
  if (!actor) throw new KermesError(platformErrors.invalid_api_key);
  return actor;
}
