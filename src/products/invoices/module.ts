import { defineModule } from '../../kernel/module.ts';
import { appmaxedu } from './dialect.ts';
import { invoiceEvents, INVOICES } from './events.ts';

export const invoices = defineModule({
  product: { name: INVOICES, dialect: appmaxedu, events: invoiceEvents },
});
