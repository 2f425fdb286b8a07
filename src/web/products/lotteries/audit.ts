import { reais } from '../../common/format.ts';
import { say } from '../../common/language.ts';
import { auditWords, pageIn } from '../../ui/audit-words.ts';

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
      'made a report of the wallet{subject}',
      'gerou o relatório da carteira{subject}',
      'generó el informe de la cartera{subject}',
    ],
    deleteGame: [
      'deleted the game{subject}',
      'excluiu o jogo{subject}',
      'eliminó el juego{subject}',
    ],
    generateGames: ['generated games', 'gerou jogos', 'generó juegos'],
    importGames: [
      '{dryRun, select, true {checked a file of} other {started an import of}} games for the wallet{subject}',
      '{dryRun, select, true {conferiu um arquivo de} other {iniciou uma importação de}} jogos para a carteira{subject}',
      '{dryRun, select, true {revisó un archivo de} other {inició una importación de}} juegos para la cartera{subject}',
    ],
    importLotteryResults: [
      'started an import of official results{subject}',
      'iniciou uma importação de resultados oficiais{subject}',
      'inició una importación de resultados oficiales{subject}',
    ],
    renameWallet: [
      'renamed the wallet{subject}',
      'renomeou a carteira{subject}',
      'cambió el nombre de la cartera{subject}',
    ],
    saveGeneratedGames: [
      'saved generated games to the wallet{subject}',
      'salvou jogos gerados na carteira{subject}',
      'guardó juegos generados en la cartera{subject}',
    ],
    saveLotteryTerms: [
      'changed the terms of the lottery{subject}',
      'alterou as condições da loteria{subject}',
      'cambió las condiciones de la lotería{subject}',
    ],
    startSimulation: ['started a simulation', 'iniciou uma simulação', 'inició una simulación'],
    updateGame: ['edited the game{subject}', 'editou o jogo{subject}', 'editó el juego{subject}'],
  },
  unlisted: ['createGamesUpload'],
  pages: {
    GameImport: (_id, { walletId }) => pageIn('wallets', walletId),
    LabProject: (id) => pageIn('lab', id),
    LotteryGame: (id) => pageIn('games', id),
    Simulation: (_id, { projectId }) => pageIn('lab', projectId),
    Wallet: (id) => pageIn('wallets', id),
    WalletReport: (_id, { walletId }) => pageIn('wallets', walletId),
  },
  notes: {
    importLotteryResults: ({ replace }) => [replace && REPLACING],
    saveLotteryTerms: ({ priceCents }) => [typeof priceCents === 'number' && reais(priceCents)],
  },
});
