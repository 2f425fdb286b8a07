import type { Vocabulary } from '../../../wording/dictionary.ts';
import { invoiceFileProblems } from './invoice-file-problems.ts';
import { invoiceProblems } from './invoice-problems.ts';
import { invoiceLabels } from './labels.ts';

export const invoiceVocabulary: Vocabulary = {
  catalogs: [invoiceProblems, invoiceFileProblems],
  labels: invoiceLabels,
};
