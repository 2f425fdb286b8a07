import { Command } from 'commander';
import { notFound } from '../kernel/errors.ts';
import { issueResetLink } from '../platform/accounts/reset-password.ts';
import { User } from '../platform/accounts/user.entity.ts';
import { asDeed, asOperator } from './as-operator.ts';

export const resetPassword = new Command('reset-password')
  .description('print a link with which someone chooses a new password')
  .argument('<email>')
  .action((email: string) =>
    asOperator(async (ctx) => {
      const user = await ctx.db.em.findOne(User, { email: email.trim().toLowerCase() });
      if (!user) throw notFound('User');
      const link = await asDeed(ctx, 'issueResetLink', { id: user.id }, () =>
        issueResetLink(ctx, user),
      );
      console.log(`This link works once, for an hour:\n  ${link}`);
    }),
  );
