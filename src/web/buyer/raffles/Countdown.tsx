import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { messages } from '../../common/language.ts';

const t = messages({ left: ['Time left to pay', 'Tempo para pagar', 'Tiempo para pagar'] });

export function Countdown({ endsAt }: { endsAt: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);

  const seconds = Math.max(0, Math.floor((endsAt - now) / 1000));
  const hours = Math.floor(seconds / 3600);
  const parts = [...(hours > 0 ? [hours] : []), Math.floor(seconds / 60) % 60, seconds % 60];
  return (
    <p className="note row spread">
      {t('left')}
      <strong role="timer" className="figure">
        {parts.map((part) => String(part).padStart(2, '0')).join(':')}
      </strong>
    </p>
  );
}
