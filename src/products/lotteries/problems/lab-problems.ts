import { errors } from '../../../wording/errors.ts';
import { defineProblems } from '../../../wording/problem.ts';
import { count, field, listOf, number, verbatim, wordOf } from '../../../wording/values.ts';
const action = wordOf({ cancel: ['cancel', 'cancelar', 'cancelar'] });

const status = wordOf({
  queued: ['queued', 'está na fila', 'está en espera'],
  running: ['running', 'está em andamento', 'está en curso'],
  completed: ['completed', 'já terminou', 'ya terminó'],
  failed: ['failed', 'falhou', 'falló'],
  cancelled: ['cancelled', 'foi cancelada', 'fue cancelada'],
});

export const labProblems = defineProblems('lab', {
  simulationState: {
    under: errors.invalid_state,
    values: { action, status },
    text: [
      'Cannot {action} a simulation that is {status}.',
      'Não é possível {action} uma simulação que {status}.',
      'No se puede {action} una simulación que {status}.',
    ],
  },
  fixedAndExcluded: {
    values: { number },
    text: [
      'must not have {number}, which is fixed',
      'não pode ter o {number}, que é fixo',
      'no puede tener el {number}, que es fijo',
    ],
  },
  doesNotApply: {
    values: { lottery: verbatim },
    text: ['does not apply to {lottery}', 'não se aplica a {lottery}', 'no aplica a {lottery}'],
  },
  tooSlow: {
    text: [
      'take too long to work out; loosen or drop one',
      'demoram demais para calcular; afrouxe ou retire uma',
      'tardan demasiado en calcularse; relaja o quita una',
    ],
  },
  impossible: {
    values: { picks: count, constraints: listOf(field, [' and ', ' e ', ' y ']) },
    text: [
      'cannot all be met: no game of {picks} numbers fits {constraints}',
      'nenhum jogo de {picks} números atende a estas: {constraints}',
      'ningún juego de {picks} números cumple con estas: {constraints}',
    ],
  },
  allDrawn: {
    text: [
      'cannot all be met: every game that fits has been drawn',
      'todos os jogos que as atendem já foram sorteados',
      'todos los juegos que las cumplen ya fueron sorteados',
    ],
  },
  tooFewFit: {
    values: { most: count },
    text: [
      'must be at most {most}: no more games fit the constraints',
      'deve ser no máximo {most}: não há mais jogos que atendam às condições',
      'debe ser máximo {most}: no hay más juegos que cumplan las condiciones',
    ],
  },
  tooNarrow: {
    text: [
      'leave too small a share of the games; widen the sum, or allow games that were drawn',
      'deixam poucos jogos possíveis; amplie a soma ou aceite jogos já sorteados',
      'dejan muy pocos juegos posibles; amplía la suma o acepta juegos ya sorteados',
    ],
    api: 'leave too small a share of the games; widen the sum, or drop neverDrawn',
  },
  noWheels: { text: ['has no wheels', 'não tem fechamentos', 'no tiene ruedas'] },
  tooManyOutcomes: {
    values: { ways: count, most: count },
    text: [
      'can be drawn in {ways} ways, and at most {most} are verified',
      'podem sair de {ways} formas, e só verificamos até {most}; use menos números',
      'pueden salir de {ways} formas, y solo verificamos hasta {most}; usa menos números',
    ],
  },
  wheelTooLarge: {
    values: { most: count },
    text: [
      'need more than {most} games for that guarantee; use fewer, or ask for fewer hits',
      'exigem mais de {most} jogos para essa garantia; use menos números ou peça menos acertos',
      'necesitan más de {most} juegos para esa garantía; usa menos números o pide menos aciertos',
    ],
  },
  walletOrRecipe: {
    text: [
      'cannot come with generated games',
      'use os jogos de uma carteira ou jogos gerados, só um dos dois',
      'usa los juegos de una cartera o juegos generados, solo uno de los dos',
    ],
    api: 'cannot come with gameCount or recipe',
  },
  emptyWallet: {
    under: errors.invalid_state,
    values: { lottery: verbatim },
    text: [
      'The wallet has no {lottery} games.',
      'A carteira não tem jogos de {lottery}.',
      'La cartera no tiene juegos de {lottery}.',
    ],
  },
  noResults: {
    under: errors.invalid_state,
    values: { lottery: verbatim },
    text: [
      'No {lottery} results are stored for those contests.',
      'Não há resultados de {lottery} carregados para esses concursos.',
      'No hay resultados de {lottery} cargados para esos concursos.',
    ],
  },
  tooManyDraws: {
    values: { most: count, games: count },
    text: [
      'must be at most {most} for {games} games',
      'deve ser no máximo {most} para {games} jogos',
      'debe ser máximo {most} para {games} juegos',
    ],
  },
  backtestOnly: {
    text: [
      'is only for a back-test',
      'só vale para um teste com resultados passados',
      'solo aplica a una prueba con resultados pasados',
    ],
  },
  monteCarloOnly: {
    text: [
      'is only for Monte Carlo; a back-test takes a first and a last contest',
      'só vale para Monte Carlo; com resultados passados, informe o primeiro e o último concurso',
      'solo aplica a Monte Carlo; con resultados pasados, indica el primer y el último concurso',
    ],
    api: 'is only for Monte Carlo; a back-test takes fromContest and toContest',
  },
  sumsTooLarge: {
    text: [
      'make the sums too large to be exact; use fewer or smaller games, or fewer draws',
      'geram somas grandes demais; use menos jogos, jogos menores ou menos sorteios',
      'generan sumas demasiado grandes; usa menos juegos, juegos más chicos o menos sorteos',
    ],
  },
});
