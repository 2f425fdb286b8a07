import type { Vocabulary } from '../../../wording/dictionary.ts';
import { buyerVocabulary } from './buyer-vocabulary.ts';
import { drawProblems } from './draw-problems.ts';
import { raffleLabels } from './labels.ts';
import { officeProblems } from './office-problems.ts';
import { raffleProblems } from './raffle-problems.ts';
import { salesFileProblems } from './sales-file-problems.ts';

export const raffleVocabulary: Vocabulary = {
  catalogs: [
    ...buyerVocabulary.catalogs,
    raffleProblems,
    drawProblems,
    officeProblems,
    salesFileProblems,
  ],
  labels: { ...buyerVocabulary.labels, ...raffleLabels },
};
