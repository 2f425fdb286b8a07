import type { Vocabulary } from './dictionary.ts';
import { errors } from './errors.ts';
import { fieldProblems } from './field-problems.ts';
import { commonLabels } from './labels.ts';

/** What anyone can meet, the public included. */
export const commonVocabulary: Vocabulary = {
  catalogs: [errors, fieldProblems],
  labels: commonLabels,
};
