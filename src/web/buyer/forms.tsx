import type { ComponentProps, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { fieldProblem } from '../common/explain.ts';
import type { Input } from '../common/input-faults.ts';
import type { Work } from '../common/sender.ts';
import { explainFailure, useChange } from '../common/use-change.ts';
import { FormProblems, useForm, useProblem } from '../common/use-form.ts';
import type { Submit } from '../common/use-form.ts';

export function Problem({ error }: { error: unknown }): ReactNode {
  return error ? (
    <p role="alert" className="problem">
      {explainFailure(error)}
    </p>
  ) : null;
}

type FieldProps = ComponentProps<'input'> & { label: string; name: string };

export function Field({ label, ...input }: FieldProps): ReactNode {
  const { id, error } = useProblem(input.name);
  return (
    <label className="field">
      {label}
      <input id={id} aria-invalid={Boolean(error)} {...input} />
      {error && <small role="alert">{error}</small>}
    </label>
  );
}

/** The fault of an input that is not a `Field`, at the end of its label. */
function FaultInLabel({ input, fault }: { input: Input; fault: string }): ReactNode {
  const label = input.closest('label');
  return label && createPortal(<small role="alert">{fault}</small>, label);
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
  const { formProps, problems } = useForm(change, { onSubmit });
  const otherFaults = [...problems.faults].filter(([input]) => !fields.includes(input.name));
  const isOnField = fields.some((name) => fieldProblem(change.error, name));
  return (
    <form className={className} {...formProps}>
      <FormProblems value={problems}>{children}</FormProblems>
      {otherFaults.map(([input, fault]) => (
        <FaultInLabel key={input.name} input={input} fault={fault} />
      ))}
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
