import { defineProblems } from '../../../wording/problem.ts';
import { count, number, verbatim } from '../../../wording/values.ts';
import { country } from './order-problems.ts';

export const salesFileProblems = defineProblems('salesFile', {
  noSales: {
    text: ['The file has no sales.', 'O arquivo não tem vendas.', 'El archivo no tiene ventas.'],
  },
  notPhone: {
    values: { country },
    text: [
      'must be a phone in {country} with its area code, or start with +',
      'deve ser um telefone {country} com DDD, ou começar com +',
      'debe ser un teléfono {country} con lada, o empezar con +',
    ],
  },
  amountOutOfRange: {
    text: [
      'must be more than zero, and at most 1,000,000,000',
      'deve ser maior que zero e no máximo 1.000.000.000,00',
      'debe ser mayor que cero y máximo 1,000,000,000.00',
    ],
  },
  unknownStatus: {
    text: [
      'must say paid, pending or cancelled',
      'deve dizer pago, pendente ou cancelado',
      'debe decir pagado, pendiente o cancelado',
    ],
  },
  ambiguousNumbers: {
    values: { digits: verbatim, asOne: number },
    text: [
      '"{digits}" could be one number or several; write {asOne}, or separate them with ";"',
      '“{digits}” pode ser um número ou vários; escreva {asOne} ou separe-os com “;”',
      '“{digits}” puede ser un número o varios; escribe {asOne} o sepáralos con “;”',
    ],
  },
  notNumbers: {
    text: [
      'must be whole numbers, or ranges such as 10-15',
      'devem ser números inteiros ou intervalos como 10-15',
      'deben ser números enteros o rangos como 10-15',
    ],
  },
  tooManyInRow: {
    values: { most: count },
    text: [
      'must be at most {most} in a row',
      'devem ser no máximo {most} por linha',
      'deben ser máximo {most} por fila',
    ],
  },
  alsoInRow: {
    values: { number, row: number },
    text: [
      '{number} is also in row {row}',
      '{number} também está na linha {row}',
      '{number} también está en la fila {row}',
    ],
  },
  taken: {
    values: { number },
    text: [
      '{number} is already reserved or sold',
      '{number} já está reservado ou vendido',
      '{number} ya está apartado o vendido',
    ],
  },
});
