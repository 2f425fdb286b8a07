import type { ReactNode } from 'react';

/** A product's public pages, by the first part of their path. Each is given the second. */
export type BuyerPages = Record<string, (reference: string) => ReactNode>;

/** Each product's folder has a `pages.tsx`. */
const found = import.meta.glob<BuyerPages>('./*/pages.tsx', { eager: true, import: 'pages' });

export function pageAt(path: string): ReactNode {
  const [, kind = '', reference = ''] = path.split('/');
  return Object.values(found)
    .find((pages) => kind in pages)
    ?.[kind]?.(reference);
}
