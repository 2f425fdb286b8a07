import { errors } from '../../../wording/errors.ts';
import { defineProblems } from '../../../wording/problem.ts';
import { count, field, listOf, number, verbatim } from '../../../wording/values.ts';

export const betProblems = defineProblems('bets', {
  unknownLottery: {
    under: errors.not_found,
    values: { slugs: listOf(verbatim) },
    text: [
      'There is no such lottery. They are {slugs}.',
      'Essa loteria não existe. As loterias são: {slugs}.',
      'Esa lotería no existe. Las loterías son: {slugs}.',
    ],
  },
  resultsOnly: {
    values: { lottery: verbatim },
    text: [
      '{lottery} has results only',
      '{lottery} só tem resultados, sem apostas',
      '{lottery} solo tiene resultados, sin apuestas',
    ],
  },
  notPartOf: {
    values: { lottery: verbatim },
    text: ['is not part of {lottery}', 'não faz parte de {lottery}', 'no forma parte de {lottery}'],
  },
  wrongCountRange: {
    values: { fewest: count, most: count, given: count },
    text: [
      'must have {fewest} to {most} numbers, not {given}',
      'deve ter de {fewest} a {most} números, e não {given}',
      'debe tener de {fewest} a {most} números, y no {given}',
    ],
  },
  wrongCount: {
    values: { wanted: count, given: count },
    text: [
      'must have {wanted} numbers, not {given}',
      'deve ter {wanted} números, e não {given}',
      'debe tener {wanted} números, y no {given}',
    ],
  },
  outOfRange: {
    values: { lowest: number, highest: number, number },
    text: [
      'must be from {lowest} to {highest}, not {number}',
      'deve ser de {lowest} a {highest}, e não {number}',
      'debe ser de {lowest} a {highest}, y no {number}',
    ],
  },
  repeated: {
    values: { number },
    text: [
      'must not repeat {number}',
      'não pode repetir o {number}',
      'no puede repetir el {number}',
    ],
  },
  notTeam: {
    text: [
      'must be a team with its state, such as FLAMENGO/RJ',
      'deve ser um time com o estado, como FLAMENGO/RJ',
      'debe ser un equipo con su estado, como FLAMENGO/RJ',
    ],
  },
  wrongColumnCount: {
    values: { columns: count },
    text: [
      'must be {columns} lists of digits',
      'devem ser {columns} colunas de dígitos',
      'deben ser {columns} columnas de dígitos',
    ],
  },
  unevenColumns: {
    text: [
      'must have 1 or 2 digits each, or else 2 or 3 each',
      'devem ter 1 ou 2 dígitos cada, ou então 2 ou 3 cada',
      'deben tener 1 o 2 dígitos cada una, o bien 2 o 3 cada una',
    ],
  },
  notBefore: {
    values: { other: field },
    text: [
      'must not be before {other}',
      'não pode vir antes de “{other}”',
      'no puede ser anterior a “{other}”',
    ],
  },
  gameOrBet: {
    text: [
      'cannot come with a bet',
      'escolha um jogo salvo ou digite uma aposta, só um dos dois',
      'elige un juego guardado o escribe una apuesta, solo uno de los dos',
    ],
  },
  lotteryOrGame: {
    text: [
      'is required without a saved game',
      'escolha uma loteria ou um jogo salvo',
      'elige una lotería o un juego guardado',
    ],
    api: 'is required without a gameId',
  },
  walletFull: {
    under: errors.conflict,
    values: { most: count, games: count },
    text: [
      'A wallet holds up to {most} games, and this one has {games}.',
      'Uma carteira guarda até {most} jogos, e esta tem {games}. Use outra.',
      'Una cartera guarda hasta {most} juegos, y esta tiene {games}. Usa otra.',
    ],
  },
  noGames: {
    text: ['The file has no games.', 'O arquivo não tem jogos.', 'El archivo no tiene juegos.'],
  },
  notYesOrNo: { text: ['must say yes or no', 'deve dizer sim ou não', 'debe decir sí o no'] },
});
