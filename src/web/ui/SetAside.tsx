import type { ReactNode } from 'react';
import { createContext, use } from 'react';

const IsAside = createContext(false);

/** Hides a page and its dialogs while something else has the screen, and keeps what was typed. */
export function SetAside({ when, children }: { when: boolean; children: ReactNode }): ReactNode {
  return (
    <IsAside value={when}>
      <div hidden={when}>{children}</div>
    </IsAside>
  );
}

export function useIsAside(): boolean {
  return use(IsAside);
}
