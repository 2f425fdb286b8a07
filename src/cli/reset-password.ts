import { Command } from 'commander';
import { notFound } from '../kernel/errors.ts';
import type { Subject } from '../kernel/mutations/change.ts';
import { issueResetLink } from '../platform/accounts/reset-password.ts';
import { User } from '../platform/accounts/user.entity.ts';
import { changeAsOperator } from '../platform/audit/record-action.ts';
import { asOperator } from './as-operator.ts';

export const resetPassword = new Command('reset-password')
  .description('print a link with which someone chooses a new password')
  .argument('<email>')
  .action((email: string) =>
    asOperator(async (ctx) => {
      const user = await ctx.db.em.findOne(User, { email: email.trim().toLowerCase() });
      if (!user) throw notFound('User');
      const subject = (): Subject => ({ type: 'User', id: user.id, name: user.email });
      const command = { action: 'issueResetLink', details: { id: user.id }, subject };
      const link = await changeAsOperator(ctx, command, (tx) => issueResetLink(tx, user));
      console.log(`This link works once, for an hour:\n  ${link}`);
    }),
  );
