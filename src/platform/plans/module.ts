import { defineModule } from '../../kernel/module.ts';
import { DailyUsage } from './daily-usage.entity.ts';
import { Plan } from './plan.entity.ts';
import { PlanResolver } from './plan.resolver.ts';
import { QuotaUsage } from './quota-usage.entity.ts';
import { UsageResolver } from './usage.resolver.ts';

export const plans = defineModule({
  entities: [Plan, DailyUsage, QuotaUsage],
  resolvers: [PlanResolver, UsageResolver],
});
