import { defineModule } from '../../kernel/module.ts';
import { PlatformFlag } from './platform-flag.entity.ts';
import { Tenant } from './tenant.entity.ts';
import { TenantResolver } from './tenant.resolver.ts';

export const tenants = defineModule({
  entities: [Tenant, PlatformFlag],
  resolvers: [TenantResolver],
});
