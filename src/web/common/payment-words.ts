import { messages } from './language.ts';

export const paymentMethod = messages({
  MANUAL: ['Confirmed by hand', 'Confirmado à mão', 'Confirmado a mano'],
  CASH: ['Cash', 'Dinheiro', 'Efectivo'],
  IMPORT: ['Imported', 'Importado', 'Importado'],
  MERCADO_PAGO: ['Mercado Pago', 'Mercado Pago', 'Mercado Pago'],
  STRIPE: ['Stripe', 'Stripe', 'Stripe'],
});
