import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { explain } from '../common/explain.ts';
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
