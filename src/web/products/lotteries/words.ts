import { locale, messages } from '../../common/language.ts';

export const lotteryWords = messages({
  lotteries: ['Lotteries', 'Loterias', 'Loterías'],
  results: ['Results and odds', 'Resultados e chances', 'Resultados y probabilidades'],
  statistics: ['Statistics', 'Estatísticas', 'Estadísticas'],
  generator: ['Generator', 'Gerador', 'Generador'],
  wallets: ['Wallets', 'Carteiras', 'Carteras'],
  lab: ['Lab', 'Laboratório', 'Laboratorio'],
  official: ['Lottery results', 'Resultados de loterias', 'Resultados de loterías'],
  lottery: ['Lottery', 'Loteria', 'Lotería'],
  wallet: ['Wallet', 'Carteira', 'Cartera'],
  games: ['Games', 'Jogos', 'Juegos'],
  numbers: ['Numbers', 'Números', 'Números'],
  contest: ['Contest', 'Concurso', 'Concurso'],
  firstContest: ['First contest', 'Primeiro concurso', 'Primer concurso'],
  lastContest: ['Last contest', 'Último concurso', 'Último concurso'],
  date: ['Date', 'Data', 'Fecha'],
  tier: ['Tier', 'Faixa', 'Categoría'],
  prizes: ['Prizes', 'Prêmios', 'Premios'],
  price: ['Price', 'Preço', 'Precio'],
  picks: ['Numbers in a game', 'Números por jogo', 'Números por juego'],
  clovers: ['Clovers', 'Trevos', 'Tréboles'],
  month: ['Month', 'Mês', 'Mes'],
  team: ['Team', 'Time', 'Equipo'],
  mirror: ['Mirror bet', 'Aposta espelho', 'Apuesta espejo'],
  seed: ['Seed', 'Semente', 'Semilla'],
  expected: ['Expected by chance', 'Esperado pelo acaso', 'Esperado por azar'],
  noResults: [
    'The operator has not loaded results for this lottery yet.',
    'O operador ainda não carregou resultados desta loteria.',
    'El operador aún no cargó resultados de esta lotería.',
  ],
  independent: [
    'Draws are independent. No number or pattern is likelier or due, and no way of choosing improves the odds.',
    'Os sorteios são independentes. Nenhum número ou padrão é mais provável nem está para sair, e nenhuma escolha melhora as chances.',
    'Los sorteos son independientes. Ningún número o patrón es más probable ni está por salir, y ninguna elección mejora las probabilidades.',
  ],
});

const tierWords = messages({
  hits: [
    '{hits, plural, one {# hit} other {# hits}}',
    '{hits, plural, =1 {# acerto} other {# acertos}}',
    '{hits, plural, one {# acierto} other {# aciertos}}',
  ],
  second: ['2nd draw', '2º sorteio', '2.º sorteo'],
  rank: ['Prize {rank}', '{rank}º prêmio', 'Premio {rank}'],
});

export function tierName(id: string, slug?: string): string {
  if (id === 'month' || id === 'team') return lotteryWords(id);
  if (slug === 'federal') return tierWords('rank', { rank: id });
  const [, second, hits, clovers] = /^(second-)?(\d+)(?:\+(.+))?$/.exec(id) ?? [];
  const parts = [
    tierWords('hits', { hits: Number(hits) }),
    clovers && `+ ${clovers} ${lotteryWords('clovers').toLowerCase()}`,
    second && `(${tierWords('second')})`,
  ];
  return parts.filter(Boolean).join(' ');
}

export function rounded(value: number): string {
  return value.toLocaleString(
    locale,
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}
