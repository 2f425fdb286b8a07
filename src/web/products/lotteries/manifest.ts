import { ChartColumn, Clover, Dices, FlaskConical, Upload, Wallet } from 'lucide-react';
import { lotteryVocabulary } from '../../../products/lotteries/problems/vocabulary.ts';
import type { Manifest } from '../../ui/manifest.ts';
import { audit } from './audit.ts';
import { GeneratorPage } from './GeneratorPage.tsx';
import { LabPage } from './lab/LabPage.tsx';
import { ProjectPage } from './lab/ProjectPage.tsx';
import { OfficialResultsPage } from './OfficialResultsPage.tsx';
import { ResultsPage } from './ResultsPage.tsx';
import { StatisticsPage } from './StatisticsPage.tsx';
import { GamePage } from './wallets/GamePage.tsx';
import { WalletPage } from './wallets/WalletPage.tsx';
import { LatestChecks, WalletsPage } from './wallets/WalletsPage.tsx';
import { lotteryWords } from './words.ts';

export const lotteries: Manifest<keyof typeof audit.sentences> = {
  product: {
    id: 'LOTTERIES',
    name: lotteryWords('lotteries'),
    api: { surface: 'lottery', path: '/api/v1', docsPath: '/api/docs', isOptIn: true },
    quotas: ['gamesPerDay', 'simulationsPerDay'],
  },
  menuTitle: lotteryWords('lotteries'),
  audit,
  vocabulary: lotteryVocabulary,
  overview: [{ panel: LatestChecks, needs: 'VIEWER' }],
  screens: [
    {
      path: 'results',
      page: ResultsPage,
      needs: 'VIEWER',
      menu: { label: lotteryWords('results'), icon: Clover },
    },
    {
      path: 'statistics',
      page: StatisticsPage,
      needs: 'VIEWER',
      menu: { label: lotteryWords('statistics'), icon: ChartColumn },
    },
    {
      path: 'generator',
      page: GeneratorPage,
      needs: 'STAFF',
      menu: { label: lotteryWords('generator'), icon: Dices },
    },
    {
      path: 'wallets',
      page: WalletsPage,
      needs: 'VIEWER',
      menu: { label: lotteryWords('wallets'), icon: Wallet },
    },
    { path: 'wallets/:id', page: WalletPage, needs: 'VIEWER' },
    { path: 'games/:id', page: GamePage, needs: 'VIEWER' },
    {
      path: 'lab',
      page: LabPage,
      needs: 'VIEWER',
      menu: { label: lotteryWords('lab'), icon: FlaskConical },
    },
    { path: 'lab/:id', page: ProjectPage, needs: 'VIEWER' },
    {
      path: 'operator/results',
      page: OfficialResultsPage,
      needs: 'OPERATOR',
      menu: { section: 'operator', label: lotteryWords('official'), icon: Upload },
    },
  ],
};
