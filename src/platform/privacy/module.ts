import { defineModule } from '../../kernel/module.ts';
import { PiiAccess } from './pii-access.entity.ts';
import { PrivacyResolver } from './privacy.resolver.ts';

export const privacy = defineModule({ entities: [PiiAccess], resolvers: [PrivacyResolver] });
