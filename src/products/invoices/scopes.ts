import type { ApiScope } from '../../kernel/rest/surface.ts';
import { v1 } from '../../platform/keys/v1.ts';

export const invoicesRead: ApiScope = {
  surface: v1,
  name: 'invoices:read',
  description: [
    "Read invoices, with their payers masked. No scope opens a student's data.",
    'Ler faturas, com os responsáveis mascarados. Nenhum escopo abre os dados de um aluno.',
    'Leer facturas, con los responsables de pago ocultos. Ningún permiso abre los datos de un alumno.',
  ],
};

export const payersReadPii: ApiScope = {
  surface: v1,
  name: 'payers:read_pii',
  description: [
    'Read payers in full. Each read is logged.',
    'Ler os dados completos dos responsáveis. Cada leitura fica registrada.',
    'Leer los datos completos de los responsables de pago. Cada lectura queda registrada.',
  ],
  requires: invoicesRead,
};
