import { now } from '../../kernel/clock.ts';
import type { Transaction } from '../../kernel/context.ts';
import { systemContext, tenantOf } from '../../kernel/context.ts';
import { findOwned, newOwned, updateOwned } from '../../kernel/database/tenant-owned.ts';
import { defineJob } from '../../kernel/jobs/job.ts';
import { Member } from '../accounts/member.entity.ts';
import { User } from '../accounts/user.entity.ts';
import type { Country } from '../tenants/country.ts';
import { currentTenant } from '../tenants/current-tenant.ts';
import { Notification } from './notification.entity.ts';
import { sendMail } from './send-mail.ts';

interface Notice {
  kind: string;
  subjectId: string;
  wording: Record<Country, { title: string; text: string }>;
}

export const emailNotification = defineJob<{
  tenantId: string;
  notificationId: string;
  userId: string;
}>({
  name: 'email-notification',
  queue: { retryLimit: 12, retryDelay: 30, retryBackoff: true, retryDelayMax: 4 * 3600 },
  async run({ services }, batch) {
    for (const { tenantId, notificationId, userId } of batch) {
      const ctx = systemContext(services, tenantId);
      const notification = await findOwned(ctx, Notification, notificationId);
      const { email } = await ctx.db.em.findOneOrFail(User, { id: userId });
      const isSent = await sendMail(ctx, {
        to: email,
        subject: notification.title,
        text: notification.text,
      });
      if (isSent)
        await updateOwned(ctx, Notification, [notification], { emailedAt: now(ctx.clock) });
    }
  },
});

/** Leaves a notification and, where mail is set up, sends it to each owner. */
export async function notifyOwners(
  tx: Transaction,
  { kind, subjectId, wording }: Notice,
): Promise<void> {
  const { country } = await currentTenant(tx);
  const notification = { ...newOwned(tx), kind, subjectId, ...wording[country] };
  await tx.db.em.insert(Notification, notification);

  const owners = await tx.db.em.find(Member, { tenantId: tenantOf(tx), role: 'owner' });
  const mails = owners.map(({ tenantId, userId }) => ({
    tenantId,
    userId,
    notificationId: notification.id,
  }));
  await tx.jobs.enqueue(tx.db, emailNotification, mails);
}
