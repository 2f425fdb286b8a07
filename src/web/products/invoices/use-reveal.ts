import type { ReactNode } from 'react';
import type { InvoiceInclusion } from '../../generated/dashboard/graphql.ts';
import { useRevealSwitch } from '../../platform/use-reveal-switch.tsx';

export interface Reveal {
  include: InvoiceInclusion[];
  revealStudents: boolean;
}

export function useReveal(): [Reveal, revealSwitch: ReactNode] {
  const [isOn, revealSwitch] = useRevealSwitch();
  return [{ include: isOn ? ['PAYER_PII'] : [], revealStudents: isOn }, revealSwitch];
}
