import { defineModule } from '../../kernel/module.ts';
import { MoneyMovement } from './money-movement.entity.ts';
import { SalesHour } from './sales-hour.entity.ts';

export const payments = defineModule({ entities: [MoneyMovement, SalesHour] });
