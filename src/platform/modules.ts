import type { Module } from '../kernel/module.ts';
import { accounts } from './accounts/module.ts';
import { audit } from './audit/module.ts';
import { events } from './events/module.ts';
import { files } from './files/module.ts';
import { keys } from './keys/module.ts';
import { limits } from './limits/module.ts';
import { messages } from './messages/module.ts';
import { mutations } from './mutations/module.ts';
import { payments } from './payments/module.ts';
import { plans } from './plans/module.ts';
import { privacy } from './privacy/module.ts';
import { platformVocabulary } from './problems/vocabulary.ts';
import { tenants } from './tenants/module.ts';
import { webhooks } from './webhooks/module.ts';

export const platform: Module[] = [
  { vocabulary: platformVocabulary },
  plans,
  tenants,
  accounts,
  limits,
  keys,
  audit,
  mutations,
  files,
  privacy,
  payments,
  messages,
  events,
  webhooks,
];
