import { defineModule } from '../../kernel/module.ts';
import { Event } from './event.entity.ts';

export const events = defineModule({ entities: [Event] });
