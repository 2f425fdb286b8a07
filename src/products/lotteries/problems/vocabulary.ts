import type { Vocabulary } from '../../../wording/dictionary.ts';
import { betProblems } from './bet-problems.ts';
import { labProblems } from './lab-problems.ts';
import { lotteryLabels } from './labels.ts';
import { resultProblems } from './result-problems.ts';

export const lotteryVocabulary: Vocabulary = {
  catalogs: [betProblems, labProblems, resultProblems],
  labels: lotteryLabels,
};
