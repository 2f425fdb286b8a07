import { defineModule } from '../../kernel/module.ts';
import { pruneKeyedRequests } from './idempotency.ts';
import { KeyedRequest } from './keyed-request.entity.ts';

export const mutations = defineModule({ entities: [KeyedRequest], jobs: [pruneKeyedRequests] });
