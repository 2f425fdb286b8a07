import type { ReactNode } from 'react';
import type { Vocabulary } from '../../wording/dictionary.ts';

/** A product's public pages, by the first part of their path. Each is given the second. */
export type BuyerPages = Record<string, (reference: string) => ReactNode>;

/** What the `pages.tsx` in a product's folder exports. */
interface PagesFile {
  pages: BuyerPages;
  /** Words the problems that those pages can meet. */
  vocabulary?: Vocabulary;
}

const found = Object.values(import.meta.glob<PagesFile>('./*/pages.tsx', { eager: true }));

export const vocabularies: Vocabulary[] = found.flatMap(({ vocabulary }) => vocabulary ?? []);

export function pageAt(path: string): ReactNode {
  const [, kind = '', reference = ''] = path.split('/');
  return found.find(({ pages }) => kind in pages)?.pages[kind]?.(reference);
}
