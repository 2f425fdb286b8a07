import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import { createContext, use } from 'react';
import type { Vocabulary } from '../../wording/dictionary.ts';
import type { Product, Role } from '../generated/dashboard/graphql.ts';
import type { MutationName } from '../generated/mutations.ts';
import type { AuditWords } from './audit-words.ts';

export type Audience = Role | 'OPERATOR' | 'SIGNED_IN';

/** The parts of the menu that any manifest can add to. */
export type SharedSection = 'developers' | 'organization' | 'operator';

export interface Screen {
  /** Below `/app`. */
  path: string;
  page: ComponentType;
  needs: Audience;
  menu?: {
    label: string;
    icon: LucideIcon;
    /** By default, the manifest's own. */
    section?: SharedSection;
    /** For a page that is served under a content policy of its own. */
    reloadDocument?: boolean;
  };
}

export interface RestApi {
  /** As keys and scopes name it. */
  surface: string;
  path: string;
  docsPath: string;
  /** Off until the operator turns it on. */
  isOptIn?: boolean;
}

export const V1: RestApi = { surface: 'v1', path: '/v1', docsPath: '/v1/docs' };

/** What the platform's pages know of a product. */
export interface ProductFacts {
  id: Product;
  name: string;
  api: RestApi;
  /** Its webhook endpoints must have a name. */
  namesEndpoints?: boolean;
  /** The limits of a plan that matter only to it. */
  quotas?: string[];
}

/** All that the platform, or one product, adds to the dashboard. */
export interface Manifest<Worded extends MutationName = never> {
  /** Only organizations that have it see the screens. */
  product?: ProductFacts;
  /** Over its own section of the menu. */
  menuTitle?: string;
  /** Words its errors. */
  vocabulary: Vocabulary;
  screens: Screen[];
  overview: { panel: ComponentType; needs: Audience }[];
  audit: AuditWords<Worded>;
}

/** How the platform's pages learn of the products without importing them. */
export const Manifests = createContext<Manifest[]>([]);

export function useProducts(): ProductFacts[] {
  return use(Manifests).flatMap(({ product }) => product ?? []);
}

export function useProductName(): (id: Product) => string {
  const products = useProducts();
  return (id) => products.find((product) => product.id === id)?.name ?? id;
}

/** Each API once, labelled with the products that it serves. */
export function useRestApis(): (RestApi & { label: string; products: Product[] })[] {
  return [...Map.groupBy(useProducts(), ({ api }) => api)].map(([api, products]) => ({
    ...api,
    label: `${products.map(({ name }) => name).join(', ')} (${api.path})`,
    products: products.map(({ id }) => id),
  }));
}
