import { Alert, Button, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useEffect, useRef } from 'react';
import { ApiError } from '../common/api.ts';
import type { Input } from '../common/input-faults.ts';
import { inputsOf } from '../common/input-faults.ts';
import type { Change } from '../common/use-change.ts';
import { explainFailure, useChange } from '../common/use-change.ts';
import type { Submission } from '../common/use-form.ts';
import { FormProblems, useForm } from '../common/use-form.ts';

export interface FormProps<Output = unknown> extends Submission<Output> {
  label: string;
  danger?: boolean;
  children?: ReactNode;
}

export function Form<Output>(props: FormProps<Output>): ReactNode {
  return <FormFor change={useChange()} {...props} />;
}

/** The inputs that a refusal names, or nothing for one that the form lacks. */
function refusedInputs(form: HTMLFormElement | null, error: unknown): (Input | undefined)[] {
  const names = error instanceof ApiError ? Object.keys(error.details.fields ?? {}) : [];
  return names.map((name) => inputsOf(form).find((input) => input.name === name));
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
  const { formProps, problems } = useForm(change, submission);
  const inputs = refusedInputs(form.current, error);
  const isOnFields = inputs.length > 0 && inputs.every(Boolean);
  useEffect(() => {
    const [first] = refusedInputs(form.current, error);
    first?.focus();
  }, [error]);

  return (
    <form ref={form} {...formProps}>
      <Stack>
        <FormProblems value={problems}>{children}</FormProblems>
        {error !== null && !isOnFields && <Alert color="red">{explainFailure(error)}</Alert>}
        <Button type="submit" ml="auto" color={danger ? 'red.9' : undefined} loading={isPending}>
          {label}
        </Button>
      </Stack>
    </form>
  );
}
