import type { Vocabulary } from '../../wording/dictionary.ts';
import { Dictionary } from '../../wording/dictionary.ts';
import type { Problem } from '../../wording/problem.ts';
import { Reader } from '../../wording/reader.ts';
import { commonVocabulary } from '../../wording/vocabulary.ts';
import { ApiError } from './api.ts';
import { language, messages } from './language.ts';

const t = messages({
  unexpected: ['Something went wrong.', 'Algo deu errado.', 'Algo salió mal.'],
  offline: [
    'Kermes did not answer. Check your connection and try again.',
    'Sem resposta. Confira sua conexão e tente de novo.',
    'No hubo respuesta. Revisa tu conexión e inténtalo de nuevo.',
  ],
});

const dictionary = new Dictionary([commonVocabulary]);
const reader = new Reader(dictionary, {
  language: language.code,
  isIntegrator: false,
  timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
});

/** A problem outside an application's vocabularies is shown as the server worded it. */
export function learn(vocabularies: Vocabulary[]): void {
  for (const vocabulary of vocabularies) dictionary.add(vocabulary);
}

export function explain(error: unknown): string {
  if (!(error instanceof ApiError)) return t('unexpected');
  if (error.code === 'offline') return t('offline');
  const { problems } = error;
  const isKnown = problems.length > 0 && problems.every((problem) => reader.knows(problem));
  return isKnown ? reader.message(problems) : error.message;
}

export function wordProblem(problem: Problem): string {
  return reader.word(problem);
}

/** What people call a field of the API. */
export function fieldLabel(name: string): string {
  return reader.label(name);
}

/** For a problem that a page finds by itself, to be shown like the server's. */
export function fieldError(field: string, problem: Problem): ApiError {
  const fields = { [field]: reader.word(problem) };
  return new ApiError('validation_failed', '', { fields }, [{ field, ...problem }]);
}

export function fieldProblem(error: unknown, name: string): string | undefined {
  if (!(error instanceof ApiError)) return undefined;
  const problem = error.problems.find(({ field }) => field === name);
  return problem && reader.knows(problem) ? reader.word(problem) : error.details.fields?.[name];
}
