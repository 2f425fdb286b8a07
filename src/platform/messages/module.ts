import { defineModule } from '../../kernel/module.ts';
import { Notification } from './notification.entity.ts';
import { NotificationResolver } from './notification.resolver.ts';
import { emailNotification } from './notify-owners.ts';
import { confirmWhatsAppCallback, receiveWhatsAppStatuses } from './whatsapp/callbacks.ts';
import { WhatsAppMessage } from './whatsapp/message.entity.ts';
import { sendWhatsAppMessages } from './whatsapp/send-messages.ts';
import { WhatsAppResolver } from './whatsapp/whatsapp.resolver.ts';

export const messages = defineModule({
  entities: [Notification, WhatsAppMessage],
  resolvers: [NotificationResolver, WhatsAppResolver],
  jobs: [emailNotification, sendWhatsAppMessages],
  rawRoutes: [confirmWhatsAppCallback, receiveWhatsAppStatuses],
});
