import { defineModule } from '../../kernel/module.ts';
import { ApiKey } from './api-key.entity.ts';
import { ApiKeyResolver } from './api-key.resolver.ts';
import { MeResolver } from './me.resolver.ts';
import { getMe } from './me.routes.ts';

export const keys = defineModule({
  entities: [ApiKey],
  resolvers: [ApiKeyResolver, MeResolver],
  routes: [getMe],
});
