import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Product, Role } from '../generated/dashboard/graphql.ts';

export type Audience = Role | 'OPERATOR' | 'SIGNED_IN';

export type MenuSection =
  | 'main'
  | 'lotteries'
  | 'invoices'
  | 'developers'
  | 'organization'
  | 'operator';

export interface Screen {
  /** Below `/app`. */
  path: string;
  page: ComponentType;
  needs: Audience;
  menu?: { section: MenuSection; label: string; icon: LucideIcon };
}

/** All that the platform, or one product, adds to the dashboard. */
export interface Manifest {
  /** Only organizations that have it see the screens. */
  product?: Product;
  screens: Screen[];
  overview: { panel: ComponentType; needs: Audience }[];
}
