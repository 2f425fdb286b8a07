import { defineModule } from '../../kernel/module.ts';
import { Notification } from './notification.entity.ts';
import { NotificationResolver } from './notification.resolver.ts';
import { emailNotification } from './notify-owners.ts';

export const messages = defineModule({
  entities: [Notification],
  resolvers: [NotificationResolver],
  jobs: [emailNotification],
});
