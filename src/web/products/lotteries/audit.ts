import { reais } from '../../common/format.ts';
import { say } from '../../common/language.ts';
import { auditWords, previewNote } from '../../ui/audit-words.ts';

const REPLACING = say([
  'replacing those stored',
  'substituindo os guardados',
  'reemplazando los guardados',
]);

export const audit = auditWords({
  sentences: {
    buildWheel: ['built a wheel', 'montou um fechamento', 'armó una combinación reducida'],
    cancelSimulation: [
      'cancelled a simulation',
      'cancelou uma simulação',
      'canceló una simulación',
    ],
    createGame: [
      'added the game{subject}',
      'adicionou o jogo{subject}',
      'agregó el juego{subject}',
    ],
    createGamesUpload: [
      'started to upload a file of games',
      'começou a enviar um arquivo de jogos',
      'empezó a subir un archivo de juegos',
    ],
    createLabProject: [
      'created the lab project{subject}',
      'criou o projeto de laboratório{subject}',
      'creó el proyecto de laboratorio{subject}',
    ],
    createWallet: [
      'created the wallet{subject}',
      'criou a carteira{subject}',
      'creó la cartera{subject}',
    ],
    createWalletReport: [
      'made a report of a wallet',
      'gerou o relatório de uma carteira',
      'generó el informe de una cartera',
    ],
    deleteGame: [
      'deleted the game{subject}',
      'excluiu o jogo{subject}',
      'eliminó el juego{subject}',
    ],
    generateGames: ['generated games', 'gerou jogos', 'generó juegos'],
    importGames: [
      'imported games from a file',
      'importou jogos de um arquivo',
      'importó juegos de un archivo',
    ],
    importLotteryResults: [
      'loaded official results{subject}',
      'carregou resultados oficiais{subject}',
      'cargó resultados oficiales{subject}',
    ],
    renameWallet: [
      'renamed the wallet{subject}',
      'renomeou a carteira{subject}',
      'cambió el nombre de la cartera{subject}',
    ],
    saveGeneratedGames: [
      'saved generated games to a wallet',
      'salvou jogos gerados em uma carteira',
      'guardó juegos generados en una cartera',
    ],
    saveLotteryTerms: [
      'changed the terms of the lottery{subject}',
      'alterou as condições da loteria{subject}',
      'cambió las condiciones de la lotería{subject}',
    ],
    startSimulation: ['started a simulation', 'iniciou uma simulação', 'inició una simulación'],
    updateGame: ['edited the game{subject}', 'editou o jogo{subject}', 'editó el juego{subject}'],
  },
  notes: {
    importGames: previewNote,
    importLotteryResults: ({ replace }) => [replace && REPLACING],
    saveLotteryTerms: ({ priceCents }) => [typeof priceCents === 'number' && reais(priceCents)],
  },
});
