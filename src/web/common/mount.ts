import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { locale } from './language.ts';

export function mount(app: ReactNode): void {
  document.documentElement.lang = locale;
  createRoot(document.getElementById('root') as HTMLElement).render(app);
}
