import type { Vocabulary } from '../../../wording/dictionary.ts';
import { buyerLabels } from './buyer-labels.ts';
import { raffleErrors } from './errors.ts';
import { orderProblems } from './order-problems.ts';

/** The part that the buyer's pages load. */
export const buyerVocabulary: Vocabulary = {
  catalogs: [raffleErrors, orderProblems],
  labels: buyerLabels,
};
