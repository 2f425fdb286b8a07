import { z } from 'zod';
import { HOUR } from '../../kernel/clock.ts';
import { present } from '../../kernel/collections.ts';
import type { Context } from '../../kernel/context.ts';
import type { Enum } from '../../kernel/graphql/enums.ts';
import { defineEnum } from '../../kernel/graphql/enums.ts';
import { defineJob } from '../../kernel/jobs/job.ts';
import type { Commit } from '../../kernel/mutations/change.ts';
import { emailAddress, validate } from '../../kernel/validation.ts';
import { throttle } from '../limits/sliding-window.ts';
import { throttleVisitor } from '../limits/visitors.ts';
import { sendMail } from '../messages/send-mail.ts';
import { hashNewPassword } from './hashing-queue.ts';
import { OneTimeLink } from './one-time-link.entity.ts';
import { findLink, issueLink, redeemLink } from './one-time-links.ts';
import { newPassword } from './passwords.ts';
import { Session } from './session.entity.ts';
import { startSession } from './sessions.ts';
import { User } from './user.entity.ts';

export const Language = defineEnum('Language', ['en', 'es', 'pt']);
export type Language = Enum<typeof Language>;

const WORDING: Record<Language, { subject: string; text: string }> = {
  en: {
    subject: 'Your Kermes password',
    text: 'Open this link within an hour to choose a new password. If you did not ask for it, do nothing.',
  },
  es: {
    subject: 'Tu contraseña de Kermes',
    text: 'Abre este enlace antes de una hora para elegir una contraseña nueva. Si no lo pediste, no hagas nada.',
  },
  pt: {
    subject: 'Sua senha do Kermes',
    text: 'Abra este link em até uma hora para escolher uma nova senha. Se não foi você que pediu, não faça nada.',
  },
};

export function issueResetLink(ctx: Context, { email }: User): Promise<string> {
  return issueLink(ctx, 'reset', HOUR, { email });
}

export const mailResetLink = defineJob<{ userId: string | null; language: Language }>({
  name: 'mail-reset-link',
  queue: { retryLimit: 3, retryDelay: 30 },
  async run(ctx, jobs) {
    for (const { userId, language } of jobs) {
      if (!userId) continue;
      const user = await ctx.db.em.findOneOrFail(User, { id: userId });
      const { subject, text } = WORDING[language];
      const link = await issueResetLink(ctx, user);
      await sendMail(ctx, { to: user.email, subject, text: `${text}\n\n${link}\n` });
    }
  },
});

/** Does the same work for an unknown address, so that it tells nobody who has an account. */
export async function requestPasswordReset(
  ctx: Context,
  typed: string,
  language: Language,
): Promise<Commit<boolean>> {
  const { email } = validate(z.object({ email: emailAddress }), { email: typed });
  if (!ctx.config.smtpUrl) return () => Promise.resolve(false);
  await throttleVisitor(ctx, 'reset', { perAddress: 100, lengthMs: HOUR });
  await throttle(ctx, { subject: `reset:${ctx.keyring.digest(email)}`, limit: 5, lengthMs: HOUR });
  return async (tx) => {
    const user = await tx.db.em.findOne(User, { email });
    await tx.jobs.enqueue(tx.db, mailResetLink, [{ userId: user?.id ?? null, language }]);
    return true;
  };
}

/** Also ends the user's sessions and voids their other reset links. */
export async function resetPassword(
  ctx: Context,
  token: string,
  password: string,
): Promise<Commit<{ user: User }>> {
  validate(z.object({ password: newPassword }), { password });
  const link = await findLink(ctx, 'reset', token);
  const email = present(link.email);
  const passwordHash = await hashNewPassword(ctx, email, password);
  return async (tx) => {
    await redeemLink(tx, link);
    const user = await tx.db.em.findOneOrFail(User, { email });
    await tx.db.em.nativeUpdate(User, { email }, { passwordHash });
    await tx.db.acrossTenants.em.nativeDelete(Session, { userId: user.id });
    await tx.db.acrossTenants.em.nativeDelete(OneTimeLink, { purpose: 'reset', email });
    await startSession(tx, user.id);
    return { user };
  };
}
