import { defineModule } from '../../kernel/module.ts';
import { AuditEntry } from './audit-entry.entity.ts';
import { AuditResolver } from './audit.resolver.ts';

export const audit = defineModule({ entities: [AuditEntry], resolvers: [AuditResolver] });
