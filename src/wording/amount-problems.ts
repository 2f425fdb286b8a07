import { defineProblems } from './problem.ts';
import { verbatim } from './values.ts';

/** What can be wrong with a written amount. Imports have stored these codes under `files`. */
export const amountProblems = defineProblems('files', {
  negative: { text: ['must not be negative', 'não pode ser negativo', 'no puede ser negativo'] },
  tooLarge: { text: ['is too large', 'é grande demais', 'es demasiado grande'] },
  fractionOfCent: {
    text: [
      'has a fraction of a cent',
      'tem fração de centavo; arredonde para duas casas',
      'tiene una fracción de centavo; redondea a dos decimales',
    ],
  },
  otherCurrency: {
    values: { currency: verbatim },
    text: [
      'is not an amount in {currency}',
      'não é um valor em {currency}',
      'no es un monto en {currency}',
    ],
  },
  ambiguousAmount: {
    text: [
      'could be thousands or decimals; write it with two decimals',
      'pode ter milhares ou decimais; escreva com duas casas, como 1.500,00',
      'puede tener miles o decimales; escríbelo con dos decimales, como 1,500.00',
    ],
  },
  notAmount: { text: ['is not an amount', 'não é um valor em dinheiro', 'no es un monto'] },
});
