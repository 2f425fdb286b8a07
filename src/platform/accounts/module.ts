import { now } from '../../kernel/clock.ts';
import { defineJob, EVERY_HOUR } from '../../kernel/jobs/job.ts';
import { defineModule } from '../../kernel/module.ts';
import { Member } from './member.entity.ts';
import { MemberResolver } from './member.resolver.ts';
import { OneTimeLink } from './one-time-link.entity.ts';
import { mailResetLink } from './reset-password.ts';
import { Session } from './session.entity.ts';
import { SessionResolver } from './session.resolver.ts';
import { User } from './user.entity.ts';

const pruneCredentials = defineJob({
  name: 'prune-credentials',
  schedule: EVERY_HOUR,
  async run({ db, clock }) {
    const expired = { expiresAt: { $lte: now(clock) } };
    await db.acrossTenants.em.nativeDelete(Session, expired);
    await db.acrossTenants.em.nativeDelete(OneTimeLink, expired);
  },
});

export const accounts = defineModule({
  entities: [User, Member, Session, OneTimeLink],
  resolvers: [SessionResolver, MemberResolver],
  jobs: [pruneCredentials, mailResetLink],
  pages: ['/app', '/app/*', '/app/explorer', '/setup', '/invitation', '/reset'].map((path) => ({
    path,
    app: 'dashboard',
    hasInlineStyles: path === '/app/explorer',
  })),
});
