export const INVOICES = 'invoices';

/** Payers have a CPF and pay by Pix. */
export const CURRENCY = 'BRL';
