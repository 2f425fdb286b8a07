import type { ComponentProps, ReactNode } from 'react';
import { createContext, use } from 'react';
import { fieldProblem } from '../common/explain.ts';
import type { Work } from '../common/sender.ts';
import type { Submit } from '../common/use-change.ts';
import { explainFailure, useChange, useFormHandlers } from '../common/use-change.ts';

const Refusal = createContext<unknown>(null);

export function Problem({ error }: { error: unknown }): ReactNode {
  return error ? (
    <p role="alert" className="problem">
      {explainFailure(error)}
    </p>
  ) : null;
}

type FieldProps = ComponentProps<'input'> & { label: string; name: string };

export function Field({ label, ...input }: FieldProps): ReactNode {
  const problem = fieldProblem(use(Refusal), input.name);
  return (
    <label className="field">
      {label}
      <input aria-invalid={Boolean(problem)} {...input} />
      {problem && <small role="alert">{problem}</small>}
    </label>
  );
}

interface FormProps {
  className: string;
  label: string;
  primary?: boolean;
  disabled?: boolean;
  /** The names of its `Field`s, which show their own problems. */
  fields?: string[];
  onSubmit: Submit;
  onError?: (error: unknown) => void;
  children: ReactNode;
}

export function Form(props: FormProps): ReactNode {
  const { className, label, primary, disabled, fields = [], onSubmit, onError, children } = props;
  const change = useChange(onError);
  const isOnField = fields.some((name) => fieldProblem(change.error, name));
  return (
    <form className={className} {...useFormHandlers(change, { onSubmit })}>
      <Refusal value={change.error}>{children}</Refusal>
      {!isOnField && <Problem error={change.error} />}
      <button
        className={primary ? 'button primary' : 'button'}
        disabled={disabled || change.isPending}
      >
        {label}
      </button>
    </form>
  );
}

interface ActionProps {
  label: string;
  /** Asked first. */
  question?: string;
  run: Work;
}

export function Action({ label, question, run }: ActionProps): ReactNode {
  const { error, isPending, submit } = useChange();
  return (
    <>
      <Problem error={error} />
      <button
        className="button"
        disabled={isPending}
        onClick={() => (!question || confirm(question)) && submit(run)}
      >
        {label}
      </button>
    </>
  );
}
