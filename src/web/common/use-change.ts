import { useState } from 'react';
import { hasCode } from './api.ts';
import { explain } from './explain.ts';
import { messages } from './language.ts';
import type { Work } from './sender.ts';
import { Sender } from './sender.ts';

const t = messages({
  earlier: [
    'Your earlier try went through, with what you had entered then. This one did not. Send it again only if you want both.',
    'A tentativa anterior deu certo, com o que você tinha preenchido antes. Esta não foi registrada. Só envie de novo se quiser as duas.',
    'El intento anterior sí se registró, con lo que habías escrito antes. Este no. Envíalo de nuevo solo si quieres los dos.',
  ],
  signedOut: [
    'Your session had ended, so this was not sent. Try again.',
    'Sua sessão tinha terminado, então isto não foi enviado. Tente de novo.',
    'Tu sesión había terminado, así que esto no se envió. Inténtalo de nuevo.',
  ],
});

export function explainFailure(error: unknown): string {
  if (hasCode(error, 'idempotency_key_reused')) return t('earlier');
  return hasCode(error, 'unauthenticated') ? t('signedOut') : explain(error);
}

export interface Change {
  isPending: boolean;
  /** Why the last try failed, or null. */
  error: unknown;
  /** Does nothing while a try is under way, or just after one has acted. */
  submit: (work: Work) => void;
  noteEdit: () => void;
  dismissError: () => void;
}

/** The state of one form or button. */
export function useChange(onError?: (error: unknown) => void): Change {
  const [sender] = useState(() => new Sender());
  const [isPending, setPending] = useState(false);
  const [error, setError] = useState<unknown>(null);

  async function submit(work: Work): Promise<void> {
    if (!sender.isReady) return;
    setPending(true);
    setError(null);
    try {
      await sender.run(work);
    } catch (failure) {
      setError(failure);
      onError?.(failure);
    } finally {
      setPending(false);
    }
  }

  return {
    isPending,
    error,
    submit: (work) => void submit(work),
    noteEdit: () => sender.expectAnother(),
    dismissError: () => setError(null),
  };
}
