import { amountProblems } from '../../wording/amount-problems.ts';
import type { Vocabulary } from '../../wording/dictionary.ts';
import { platformErrors } from './errors.ts';
import { fileProblems } from './file-problems.ts';
import { platformLabels } from './labels.ts';
import { platformProblems } from './platform-problems.ts';
import { webhookProblems } from './webhook-problems.ts';

export const platformVocabulary: Vocabulary = {
  catalogs: [platformErrors, platformProblems, webhookProblems, fileProblems, amountProblems],
  labels: platformLabels,
};
