import type { ReactNode } from 'react';
import type { OrderInclusion } from '../../generated/dashboard/graphql.ts';
import { useRevealSwitch } from '../../platform/use-reveal-switch.tsx';

export function useReveal(): { include: OrderInclusion[]; revealSwitch: ReactNode } {
  const [isOn, revealSwitch] = useRevealSwitch();
  return { include: isOn ? ['BUYER_PII'] : [], revealSwitch };
}
