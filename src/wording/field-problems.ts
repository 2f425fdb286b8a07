import { defineProblems } from './problem.ts';
import { count, listOf, money, number, rate, verbatim } from './values.ts';

/** What can be wrong with a field of any form. Each follows the field's name. */
export const fieldProblems = defineProblems('field', {
  required: { text: ['is required', 'é obrigatório', 'es obligatorio'] },
  empty: { text: ['must not be empty', 'é obrigatório', 'es obligatorio'] },
  invalid: { text: ['is not valid', 'não é válido', 'no es válido'] },
  tooLong: {
    values: { most: count },
    text: [
      'must have at most {most} characters',
      'deve ter no máximo {most} caracteres',
      'debe tener máximo {most} caracteres',
    ],
  },
  tooShort: {
    values: { fewest: count },
    text: [
      'must have at least {fewest} characters',
      'deve ter pelo menos {fewest} caracteres',
      'debe tener al menos {fewest} caracteres',
    ],
  },
  tooManyItems: {
    values: { most: count },
    text: [
      'must have at most {most} items',
      'deve ter no máximo {most} itens',
      'debe tener máximo {most} elementos',
    ],
  },
  tooFewItems: {
    values: { fewest: count },
    text: [
      'must have at least {fewest} items',
      'deve ter pelo menos {fewest} itens',
      'debe tener al menos {fewest} elementos',
    ],
  },
  controlCharacters: {
    text: [
      'must not contain control characters',
      'tem caracteres invisíveis; digite o texto em vez de colar',
      'tiene caracteres invisibles; escribe el texto en vez de pegarlo',
    ],
  },
  brokenUnicode: {
    text: [
      'must be valid Unicode',
      'tem caracteres corrompidos; digite o texto de novo',
      'tiene caracteres dañados; escribe el texto de nuevo',
    ],
  },
  wholeNumber: {
    text: ['must be a whole number', 'deve ser um número inteiro', 'debe ser un número entero'],
  },
  wholeNumberBetween: {
    values: { min: count, max: count },
    text: [
      'must be a whole number from {min} to {max}',
      'deve ser um número inteiro de {min} a {max}',
      'debe ser un número entero de {min} a {max}',
    ],
  },
  amountBetween: {
    values: { min: money, max: money },
    text: ['must be from {min} to {max}', 'deve ser de {min} a {max}', 'debe ser de {min} a {max}'],
    api: 'must be a whole number from {min} to {max}',
  },
  amountTooLow: {
    values: { min: money, max: money },
    text: ['must be at least {min}', 'deve ser pelo menos {min}', 'debe ser al menos {min}'],
    api: 'must be a whole number from {min} to {max}',
  },
  amountTooHigh: {
    values: { min: money, max: money },
    text: ['must be at most {max}', 'deve ser no máximo {max}', 'debe ser máximo {max}'],
    api: 'must be a whole number from {min} to {max}',
  },
  exactAmount: {
    values: { amount: money },
    text: ['must be {amount}', 'deve ser {amount}', 'debe ser {amount}'],
    api: 'must be a whole number from {amount} to {amount}',
  },
  rateBetween: {
    values: { min: rate, max: rate },
    text: ['must be from {min} to {max}', 'deve ser de {min} a {max}', 'debe ser de {min} a {max}'],
    api: 'must be a whole number from {min} to {max}',
  },
  between: {
    values: { min: number, max: number },
    text: ['must be from {min} to {max}', 'deve ser de {min} a {max}', 'debe ser de {min} a {max}'],
  },
  oneOrMore: { text: ['must be 1 or more', 'deve ser 1 ou mais', 'debe ser 1 o más'] },
  atLeast: {
    values: { min: count },
    text: ['must be at least {min}', 'deve ser pelo menos {min}', 'debe ser al menos {min}'],
  },
  atMost: {
    values: { max: count },
    text: ['must be at most {max}', 'deve ser no máximo {max}', 'debe ser máximo {max}'],
  },
  oneOf: {
    values: { names: listOf(verbatim) },
    text: [
      'must be one of {names}',
      'deve ser uma destas opções: {names}',
      'debe ser una de estas opciones: {names}',
    ],
  },
  among: {
    values: { names: listOf(verbatim) },
    text: [
      'must be among {names}',
      'só aceita estas opções: {names}',
      'solo acepta estas opciones: {names}',
    ],
  },
  notFuture: { text: ['must be in the future', 'deve estar no futuro', 'debe estar en el futuro'] },
  notPast: { text: ['must be in the past', 'deve estar no passado', 'debe estar en el pasado'] },
  inFuture: { text: ['is in the future', 'está no futuro', 'está en el futuro'] },
  notEmail: {
    text: [
      'must be an e-mail address',
      'deve ser um e-mail, como ana@example.com',
      'debe ser un correo electrónico, como ana@example.com',
    ],
  },
  notCredential: {
    text: [
      'must be pasted whole, without spaces',
      'cole o valor inteiro, sem espaços',
      'pega el valor completo, sin espacios',
    ],
  },
  notId: {
    text: [
      'must be a UUID',
      'deve ser um identificador válido (UUID)',
      'debe ser un identificador válido (UUID)',
    ],
  },
  notTimeZone: {
    text: [
      'must be a zone such as America/Sao_Paulo',
      'deve ser um fuso como America/Sao_Paulo',
      'debe ser una zona como America/Mexico_City',
    ],
  },
});
