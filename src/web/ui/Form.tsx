import { Alert, Button, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { createContext, use, useEffect, useRef } from 'react';
import { ApiError } from '../common/api.ts';
import { fieldProblem } from '../common/explain.ts';
import type { Change, Submission } from '../common/use-change.ts';
import { explainFailure, useChange, useFormHandlers } from '../common/use-change.ts';

const Refusal = createContext<unknown>(null);

/** Inputs are named like the API's fields, so that each shows its own problem. */
export function useProblem(name: string): string | undefined {
  return fieldProblem(use(Refusal), name);
}

export interface FormProps<Output = unknown> extends Submission<Output> {
  label: string;
  danger?: boolean;
  children?: ReactNode;
}

export function Form<Output>(props: FormProps<Output>): ReactNode {
  return <FormFor change={useChange()} {...props} />;
}

/** The inputs that a refusal names, or nothing for one that the form lacks. */
function refusedInputs(form: HTMLFormElement | null, error: unknown): unknown[] {
  const names = error instanceof ApiError ? Object.keys(error.details.fields ?? {}) : [];
  return names.map((name) => form?.elements.namedItem(name));
}

/** A form whose change outlives it. */
export function FormFor<Output>({
  change,
  label,
  danger,
  children,
  ...submission
}: FormProps<Output> & { change: Change }): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const { error, isPending } = change;
  const inputs = refusedInputs(form.current, error);
  const isOnFields = inputs.length > 0 && inputs.every((input) => input instanceof HTMLElement);
  useEffect(() => {
    const [first] = refusedInputs(form.current, error);
    if (first instanceof HTMLElement) first.focus();
  }, [error]);

  return (
    <form ref={form} {...useFormHandlers(change, submission)}>
      <Stack>
        <Refusal value={error}>{children}</Refusal>
        {error !== null && !isOnFields && <Alert color="red">{explainFailure(error)}</Alert>}
        <Button type="submit" ml="auto" color={danger ? 'red.9' : undefined} loading={isPending}>
          {label}
        </Button>
      </Stack>
    </form>
  );
}
