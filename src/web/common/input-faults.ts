import { fieldProblems } from '../../wording/field-problems.ts';
import { wordProblem } from './explain.ts';
import { messages } from './language.ts';

const t = messages({
  unticked: ['tick this to go on', 'marque para continuar', 'marca esto para continuar'],
  unfinished: [
    'is incomplete, or is not a real date',
    'está incompleta ou não é uma data que existe',
    'está incompleta o no es una fecha que exista',
  ],
  notUrl: [
    'must be an address such as https://example.com',
    'deve ser um endereço como https://example.com',
    'debe ser una dirección como https://example.com',
  ],
});

export type Input = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export function inputsOf(form: HTMLFormElement | null): Input[] {
  return [...(form?.querySelectorAll<Input>('input, select, textarea') ?? [])];
}

/** What the browser finds wrong with a form's inputs, in the page's language and not its own. */
export function faultsOf(form: HTMLFormElement): Map<Input, string> {
  const faulty = inputsOf(form).filter((input) => input.willValidate && !input.validity.valid);
  return new Map(faulty.map((input) => [input, wordFault(input)]));
}

function wordFault({ validity, validationMessage, type, title }: Input): string {
  if (validity.customError) return validationMessage;
  // Only the inputs for dates keep what was typed from the page.
  if (validity.badInput) return t('unfinished');
  if (validity.valueMissing)
    return type === 'checkbox' ? t('unticked') : wordProblem(fieldProblems.required());
  if (validity.typeMismatch)
    return type === 'url' ? t('notUrl') : wordProblem(fieldProblems.notEmail());
  // A `title` says what its input's `pattern` wants.
  return (validity.patternMismatch && title) || wordProblem(fieldProblems.invalid());
}
