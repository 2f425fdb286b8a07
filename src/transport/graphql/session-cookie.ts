import type { FastifyReply, FastifyRequest } from 'fastify';
import { SECOND } from '../../kernel/clock.ts';
import type { Config } from '../../kernel/config.ts';
import type { CookieName, Visitor } from '../../kernel/context.ts';
import { networkOf } from '../../kernel/network-of.ts';

export const SESSION_COOKIE: CookieName = 'kermes_session';

export function visitorOf(request: FastifyRequest, reply: FastifyReply, config: Config): Visitor {
  const options = {
    path: '/',
    httpOnly: true,
    sameSite: 'strict',
    secure: config.publicUrl.startsWith('https:'),
  } as const;
  return {
    address: networkOf(request.ip),
    cookie: (name) => request.cookies[name],
    setCookie(name, value, lifetimeMs) {
      reply.setCookie(name, value, { ...options, maxAge: lifetimeMs / SECOND });
    },
    clearCookie(name) {
      reply.clearCookie(name, options);
    },
  };
}
