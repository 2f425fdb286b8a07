import { ChartColumn, Clover, Dices, FlaskConical, Upload, Wallet } from 'lucide-react';
import type { Manifest } from '../../ui/manifest.ts';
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

export const lotteries: Manifest = {
  product: 'LOTTERIES',
  overview: [{ panel: LatestChecks, needs: 'VIEWER' }],
  screens: [
    {
      path: 'results',
      page: ResultsPage,
      needs: 'VIEWER',
      menu: { section: 'lotteries', label: lotteryWords('results'), icon: Clover },
    },
    {
      path: 'statistics',
      page: StatisticsPage,
      needs: 'VIEWER',
      menu: { section: 'lotteries', label: lotteryWords('statistics'), icon: ChartColumn },
    },
    {
      path: 'generator',
      page: GeneratorPage,
      needs: 'STAFF',
      menu: { section: 'lotteries', label: lotteryWords('generator'), icon: Dices },
    },
    {
      path: 'wallets',
      page: WalletsPage,
      needs: 'VIEWER',
      menu: { section: 'lotteries', label: lotteryWords('wallets'), icon: Wallet },
    },
    { path: 'wallets/:id', page: WalletPage, needs: 'VIEWER' },
    { path: 'games/:id', page: GamePage, needs: 'VIEWER' },
    {
      path: 'lab',
      page: LabPage,
      needs: 'VIEWER',
      menu: { section: 'lotteries', label: lotteryWords('lab'), icon: FlaskConical },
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
