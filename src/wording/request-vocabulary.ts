import type { Vocabulary } from './dictionary.ts';
import { requestProblems } from './request-problems.ts';
import { typeWords } from './type-words.ts';

export const requestVocabulary: Vocabulary = { catalogs: [requestProblems, typeWords], labels: {} };
