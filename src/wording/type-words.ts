import { defineProblems } from './problem.ts';
import { listOf, problem, verbatim } from './values.ts';

/** What a value of each GraphQL type is, to follow "must be". Scalars go by their names. */
export const typeWords = defineProblems('type', {
  Boolean: { text: ['true or false', 'verdadeiro ou falso', 'verdadero o falso'] },
  Float: { text: ['a number', 'um número', 'un número'] },
  Int: {
    text: [
      'a whole number of up to nine digits',
      'um número inteiro de até nove dígitos',
      'un número entero de hasta nueve dígitos',
    ],
    api: 'a whole number of 32 bits',
  },
  String: { text: ['text', 'um texto', 'un texto'] },
  DateTime: {
    text: [
      'a date and time',
      'uma data com hora e fuso, como 2026-11-01T18:00:00Z',
      'una fecha con hora y zona, como 2026-11-01T18:00:00Z',
    ],
    api: 'an ISO 8601 date and time with an offset, such as 2026-11-01T18:00:00Z',
  },
  Day: {
    text: ['a day such as 2026-11-01', 'uma data, como 2026-11-01', 'una fecha, como 2026-11-01'],
  },
  TimeBound: {
    text: [
      'a day such as 2026-11-01, or a date and time such as 2026-11-01T18:00:00Z',
      'uma data, como 2026-11-01, ou uma data com hora, como 2026-11-01T18:00:00Z',
      'una fecha, como 2026-11-01, o una fecha con hora, como 2026-11-01T18:00:00Z',
    ],
  },
  Currency: {
    text: [
      'an ISO 4217 currency code, such as MXN or BRL',
      'o código de uma moeda, como BRL ou MXN',
      'el código de una moneda, como MXN o BRL',
    ],
  },
  Cents: {
    text: [
      'an amount of money, without fractions of a cent',
      'um valor em dinheiro, sem frações de centavo',
      'un monto de dinero, sin fracciones de centavo',
    ],
    api: 'an amount of money in whole cents, exact up to 2^53',
  },
  JSONObject: { text: ['any JSON object', 'um objeto JSON', 'un objeto JSON'] },
  named: {
    values: { name: verbatim },
    text: ['of the type {name}', 'do tipo {name}', 'del tipo {name}'],
  },
  list: {
    values: { item: problem },
    text: [
      'a list in which each item is {item}',
      'uma lista em que cada item é {item}',
      'una lista en la que cada elemento es {item}',
    ],
  },
  choice: {
    values: { names: listOf(verbatim) },
    text: ['one of {names}', 'uma destas opções: {names}', 'una de estas opciones: {names}'],
  },
  object: {
    values: { members: listOf(problem) },
    text: ['an object of {members}', 'um objeto com {members}', 'un objeto con {members}'],
  },
  member: {
    values: { name: verbatim, type: problem },
    text: ['{name} ({type})', '{name} ({type})', '{name} ({type})'],
  },
});
