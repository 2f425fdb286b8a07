import { Alert, Button, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { createContext, use, useRef } from 'react';
import { ApiError } from '../common/api.ts';
import { explain, fieldProblem } from '../common/explain.ts';
import { FormValues } from '../common/form-values.ts';

const Refusal = createContext<unknown>(null);

/** Inputs are named like the API's fields, so that each shows its own problem. */
export function useProblem(name: string): string | undefined {
  return fieldProblem(use(Refusal), name);
}

export interface FormProps {
  label: string;
  danger?: boolean;
  onSubmit: (values: FormValues) => Promise<unknown>;
  children?: ReactNode;
}

export function Form({ label, danger, onSubmit, children }: FormProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const inputOf = (name: string): unknown => form.current?.elements.namedItem(name);
  const fieldsOf = (error: unknown): string[] =>
    error instanceof ApiError ? Object.keys(error.details.fields ?? {}) : [];
  const { error, isPending, mutate } = useMutation({
    mutationFn: onSubmit,
    onError(refusal) {
      const [first] = fieldsOf(refusal).map(inputOf);
      if (first instanceof HTMLElement) first.focus();
    },
  });
  const fields = fieldsOf(error);
  const isOnFields =
    fields.length > 0 && fields.every((name) => inputOf(name) instanceof HTMLElement);

  return (
    <form
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        mutate(new FormValues(event.currentTarget));
      }}
    >
      <Stack>
        <Refusal value={error}>{children}</Refusal>
        {error && !isOnFields && <Alert color="red">{explain(error)}</Alert>}
        <Button type="submit" ml="auto" color={danger ? 'red.9' : undefined} loading={isPending}>
          {label}
        </Button>
      </Stack>
    </form>
  );
}
