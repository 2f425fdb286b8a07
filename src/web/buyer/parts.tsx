import type { UseQueryResult } from '@tanstack/react-query';
import type { ComponentProps, FormEventHandler, ReactNode } from 'react';
import { useState } from 'react';
import { explain, fieldProblem } from '../common/explain.ts';
import { FormValues } from '../common/form-values.ts';
import { messages } from '../common/language.ts';

const t = messages({
  loading: ['Loading…', 'Carregando…', 'Cargando…'],
  retry: ['Try again', 'Tentar de novo', 'Reintentar'],
  copy: ['Copy', 'Copiar', 'Copiar'],
  copied: ['Copied', 'Copiado', 'Copiado'],
});

/** What stands in for a page that has no data yet. */
export function Waiting({ query }: { query: UseQueryResult }): ReactNode {
  if (!query.error)
    return (
      <p role="status" className="card muted">
        {t('loading')}
      </p>
    );
  return (
    <section className="card">
      <h1 role="alert">{explain(query.error)}</h1>
      <button className="button" onClick={() => void query.refetch()}>
        {t('retry')}
      </button>
    </section>
  );
}

export function Problem({ error }: { error: unknown }): ReactNode {
  return error ? (
    <p role="alert" className="problem">
      {explain(error)}
    </p>
  ) : null;
}

type FieldProps = ComponentProps<'input'> & { label: string; name: string; error?: unknown };

export function Field({ label, error, ...input }: FieldProps): ReactNode {
  const problem = fieldProblem(error, input.name);
  return (
    <label className="field">
      {label}
      <input aria-invalid={Boolean(problem)} {...input} />
      {problem && <small role="alert">{problem}</small>}
    </label>
  );
}

export function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function Copy({ text, label = t('copy') }: { text: string; label?: string }): ReactNode {
  const [isCopied, setCopied] = useState(false);
  // Without TLS a page has no clipboard.
  if (!isSecureContext) return null;
  return (
    <button
      type="button"
      className="button"
      onClick={() => void navigator.clipboard.writeText(text).then(() => setCopied(true))}
    >
      {isCopied ? t('copied') : label}
    </button>
  );
}

export function submitting(send: (values: FormValues) => void): FormEventHandler<HTMLFormElement> {
  return (event) => {
    event.preventDefault();
    send(new FormValues(event.currentTarget));
  };
}
