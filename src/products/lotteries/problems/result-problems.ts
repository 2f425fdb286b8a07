import { errors } from '../../../wording/errors.ts';
import { defineProblems } from '../../../wording/problem.ts';
import { day, field, money, number, problem, verbatim } from '../../../wording/values.ts';

export const resultProblems = defineProblems('results', {
  noResult: {
    under: errors.not_found,
    values: { lottery: verbatim },
    text: [
      'No {lottery} result is stored.',
      'Nenhum resultado de {lottery} foi carregado.',
      'No se ha cargado ningún resultado de {lottery}.',
    ],
  },
  noResultForContest: {
    under: errors.not_found,
    values: { lottery: verbatim, contest: number },
    text: [
      'No {lottery} result is stored for contest {contest}.',
      'O resultado do concurso {contest} de {lottery} não foi carregado.',
      'No se ha cargado el resultado del concurso {contest} de {lottery}.',
    ],
  },
  rangeBackwards: {
    values: { other: field },
    text: [
      'must not be before {other}',
      'não pode vir antes de “{other}”',
      'no puede ser anterior a “{other}”',
    ],
    api: 'must not be before `{other}`',
  },
  beforeFirstDraw: {
    text: [
      "is before Caixa's first draw",
      'é anterior ao primeiro sorteio da Caixa',
      'es anterior al primer sorteo de Caixa',
    ],
  },
  notMonth: { text: ['must be a month', 'deve ser um mês', 'debe ser un mes'] },
  notDate: { text: ['must be a date', 'deve ser uma data', 'debe ser una fecha'] },
  notNumberList: {
    text: [
      'must be a list of numbers',
      'deve ser uma lista de números',
      'debe ser una lista de números',
    ],
  },
  noResults: {
    values: { lottery: verbatim },
    text: [
      'The file has no {lottery} results.',
      'O arquivo não tem resultados de {lottery}.',
      'El archivo no tiene resultados de {lottery}.',
    ],
  },
  tooManyMisfits: {
    values: { lottery: verbatim },
    text: [
      'Too many rows do not fit {lottery}, so nothing was stored.',
      'Muitas linhas não correspondem a {lottery}, então nada foi salvo.',
      'Demasiadas filas no corresponden a {lottery}, así que no se guardó nada.',
    ],
  },
  fileTooLarge: {
    text: [
      'The file is larger than 25 MB.',
      'O arquivo tem mais de 25 MB.',
      'El archivo pesa más de 25 MB.',
    ],
  },
  notJson: {
    text: [
      'The file is not valid JSON.',
      'O arquivo não é um JSON válido. Baixe-o de novo.',
      'El archivo no es un JSON válido. Descárgalo de nuevo.',
    ],
  },
  anotherGame: {
    values: { lottery: verbatim },
    text: [
      "The file has more numbers than a {lottery} draw. Is it another game's?",
      'O arquivo tem mais números que um sorteio de {lottery}. Será de outra loteria?',
      'El archivo tiene más números que un sorteo de {lottery}. ¿Será de otra lotería?',
    ],
  },
  inContest: {
    values: { problem, contest: number },
    text: [
      '{problem} (contest {contest})',
      '{problem} (concurso {contest})',
      '{problem} (concurso {contest})',
    ],
  },
  kept: {
    values: { contest: number, difference: problem },
    text: [
      'contest {contest} is stored with {difference}, and was kept',
      'o concurso {contest} já está salvo com outro dado ({difference}) e foi mantido',
      'el concurso {contest} ya está guardado con otro dato ({difference}) y se conservó',
    ],
  },
  storedDay: { values: { day }, text: ['date {day}', 'data {day}', 'fecha {day}'] },
  storedPart: {
    values: { part: field, value: verbatim },
    text: ['{part} {value}', '{part}: {value}', '{part}: {value}'],
  },
  storedPrize: {
    values: { amount: money, tier: verbatim, reais: verbatim },
    text: [
      '{amount} for tier {tier}',
      '{amount} na faixa {tier}',
      '{amount} en la categoría {tier}',
    ],
    api: 'R$ {reais} for tier {tier}',
  },
  contradictsRow: {
    values: { contest: number, row: number },
    text: [
      'contest {contest} is also in row {row}, with another result',
      'o concurso {contest} também está na linha {row}, com outro resultado',
      'el concurso {contest} también está en la fila {row}, con otro resultado',
    ],
  },
  unknownTier: {
    values: { lottery: verbatim },
    text: [
      'is not a tier that {lottery} can have',
      'não é uma faixa possível em {lottery}',
      'no es una categoría posible en {lottery}',
    ],
  },
  repeatedTier: { text: ['must not repeat', 'não podem se repetir', 'no pueden repetirse'] },
  notDay: {
    text: [
      'must be a day such as 2027-03-25',
      'deve ser uma data, como 2027-03-25',
      'debe ser una fecha, como 2027-03-25',
    ],
  },
});
