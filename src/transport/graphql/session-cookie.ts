import type { FastifyReply, FastifyRequest } from 'fastify';
import { SECOND } from '../../kernel/clock.ts';
import type { Config } from '../../kernel/config.ts';
import type { Visitor } from '../../kernel/context.ts';
import { networkOf } from '../../kernel/network-of.ts';

export const SESSION_COOKIE = 'kermes_session';

export function visitorOf(request: FastifyRequest, reply: FastifyReply, config: Config): Visitor {
  const options = {
    path: '/',
    httpOnly: true,
    sameSite: 'strict',
    secure: config.publicUrl.startsWith('https:'),
  } as const;
  return {
    address: networkOf(request.ip),
    setSession(token, lifetimeMs) {
      reply.setCookie(SESSION_COOKIE, token, { ...options, maxAge: lifetimeMs / SECOND });
    },
    clearSession() {
      reply.clearCookie(SESSION_COOKIE, options);
    },
  };
}
