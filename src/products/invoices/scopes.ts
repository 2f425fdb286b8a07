import type { ApiScope } from '../../kernel/rest/surface.ts';
import { v1 } from '../../platform/keys/v1.ts';

export const invoicesRead: ApiScope = {
  surface: v1,
  name: 'invoices:read',
  description: "Read invoices, with their payers masked. No scope opens a student's data.",
};

export const payersReadPii: ApiScope = {
  surface: v1,
  name: 'payers:read_pii',
  description: 'Read payers in full. Each read is logged.',
  requires: invoicesRead,
};
