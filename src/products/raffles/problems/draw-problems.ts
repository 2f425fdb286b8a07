import { errors } from '../../../wording/errors.ts';
import { defineProblems } from '../../../wording/problem.ts';
import { count, time, verbatim } from '../../../wording/values.ts';

export const drawProblems = defineProblems('draws', {
  tooFewSold: {
    under: errors.invalid_state,
    text: [
      'Too few numbers were sold to draw the raffle. Cancel it.',
      'Foram vendidos poucos números para sortear a rifa. Cancele-a.',
      'Se vendieron muy pocos números para sortear la rifa. Cancélala.',
    ],
  },
  contestPending: {
    under: errors.invalid_state,
    text: [
      'Run and publish the draw on the named contest first.',
      'Antes, faça e publique o sorteio do concurso já indicado.',
      'Primero realiza y publica el resultado del sorteo ya indicado.',
    ],
  },
  noContest: {
    under: errors.invalid_state,
    text: [
      'Name a contest that is still to come first.',
      'Antes, indique um concurso que ainda vai acontecer.',
      'Primero indica un sorteo de la lotería que aún no se haya celebrado.',
    ],
  },
  notDrawnYet: {
    under: errors.invalid_state,
    values: { drawsAt: time },
    text: [
      'The contest is not drawn until {drawsAt}.',
      'O concurso só será sorteado em {drawsAt}.',
      'El sorteo no se celebra sino hasta el {drawsAt}.',
    ],
  },
  runAlready: {
    under: errors.invalid_state,
    text: [
      'The draw has been run. Publish it, or give a reason for correcting its result.',
      'O sorteio já foi feito. Publique-o ou informe o motivo para corrigir o resultado.',
      'El sorteo ya se realizó. Publícalo o indica el motivo para corregir el resultado.',
    ],
  },
  nothingToPublish: {
    under: errors.invalid_state,
    text: [
      'There is no result to publish.',
      'Não há resultado para publicar. Faça o sorteio antes.',
      'No hay resultado que publicar. Realiza el sorteo primero.',
    ],
  },
  missingPrizes: {
    values: { prizes: count },
    text: [
      "must have the contest's first {prizes} prizes, in order",
      'deve ter os {prizes} primeiros prêmios do concurso, em ordem',
      'debe tener los primeros {prizes} premios del sorteo, en orden',
    ],
  },
  notPrizeNumbers: {
    text: [
      'must be numbers of up to five digits',
      'devem ser números de até cinco dígitos',
      'deben ser números de hasta cinco dígitos',
    ],
  },
  notOfficial: {
    values: { official: verbatim },
    text: [
      'differs from the official one, {official}',
      'é diferente do oficial, {official}',
      'es distinto del oficial, {official}',
    ],
  },
  noOfficial: {
    text: [
      'is required, as no official one is stored',
      'digite-o, pois o resultado oficial não foi carregado',
      'escríbelo, pues no se ha cargado el resultado oficial',
    ],
  },
});
