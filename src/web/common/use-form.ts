import type { ComponentProps } from 'react';
import { createContext, use, useId, useRef, useState } from 'react';
import { fieldProblem } from './explain.ts';
import { FormValues } from './form-values.ts';
import type { Input } from './input-faults.ts';
import { faultsOf, inputsOf } from './input-faults.ts';
import type { Send } from './sender.ts';
import type { Change } from './use-change.ts';

export type Submit<Output = unknown> = (send: Send, form: FormValues) => Promise<Output>;

export interface Submission<Output> {
  onSubmit: Submit<Output>;
  /** Gets what `onSubmit` returned, and `undefined` as soon as that no longer fits the inputs. */
  onOutput?: (output: NoInfer<Output> | undefined) => void;
}

/** What is wrong with a form's inputs. Each problem goes when its input is edited. */
interface Problems {
  /** Found before sending. By element, since repeated rows share their names. */
  faults: Map<Input, string>;
  /** What the server said of the field with that name. */
  refusalOf: (name: string) => string | undefined;
}

export const FormProblems = createContext<Problems>({
  faults: new Map(),
  refusalOf: () => undefined,
});

/** Inputs are named like the API's fields, so that each has its own problem. It needs the `id`. */
export function useProblem(name: string): { id: string; error: string | undefined } {
  const id = useId();
  const { faults, refusalOf } = use(FormProblems);
  const [, fault] = [...faults].find(([input]) => input.id === id) ?? [];
  return { id, error: fault ?? refusalOf(name) };
}

interface FormState {
  /** They make a `form` element check its inputs and send a change. */
  formProps: Pick<ComponentProps<'form'>, 'noValidate' | 'onChange' | 'onSubmit'>;
  problems: Problems;
}

export function useForm<Output>(
  change: Change,
  { onSubmit, onOutput }: Submission<Output>,
): FormState {
  const edits = useRef(0);
  const [faults, setFaults] = useState(new Map<Input, string>());
  const [editedSinceRefusal, setEdited] = useState<string[]>([]);

  function forgetProblemOf(edited: Input): void {
    if (faults.has(edited)) setFaults(new Map([...faults].filter(([input]) => input !== edited)));
    if (change.error && !editedSinceRefusal.includes(edited.name))
      setEdited([...editedSinceRefusal, edited.name]);
  }

  function submit(values: FormValues): void {
    const editsBefore = edits.current;
    change.submit(async (send) => {
      setEdited([]);
      onOutput?.(undefined);
      const output = await onSubmit(send, values);
      if (edits.current === editsBefore) onOutput?.(output);
    });
  }

  return {
    problems: {
      faults,
      refusalOf: (name) =>
        editedSinceRefusal.includes(name) ? undefined : fieldProblem(change.error, name),
    },
    formProps: {
      noValidate: true,
      onChange({ currentTarget, target }) {
        edits.current += 1;
        change.noteEdit();
        onOutput?.(undefined);
        const edited = inputsOf(currentTarget).find((input: EventTarget) => input === target);
        if (edited) forgetProblemOf(edited);
      },
      onSubmit(event) {
        event.preventDefault();
        const found = faultsOf(event.currentTarget);
        setFaults(found);
        const [first] = found.keys();
        if (first) first.focus();
        else submit(new FormValues(event.currentTarget));
      },
    },
  };
}
