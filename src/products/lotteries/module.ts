import { defineModule } from '../../kernel/module.ts';
import { numers } from './dialect.ts';
import { LOTTERIES, lotteryEvents } from './events.ts';

export const lotteries = defineModule({
  product: { name: LOTTERIES, dialect: numers, events: lotteryEvents },
});
