import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { locale } from './language.ts';

export function mount(app: ReactNode): void {
  document.documentElement.lang = locale;
  // Back can bring a page out of the browser's memory, as it was before whatever happened since.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  createRoot(document.getElementById('root') as HTMLElement).render(app);
}
