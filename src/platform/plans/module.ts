import { defineModule } from '../../kernel/module.ts';
import { Plan } from './plan.entity.ts';
import { PlanResolver } from './plan.resolver.ts';

export const plans = defineModule({ entities: [Plan], resolvers: [PlanResolver] });
