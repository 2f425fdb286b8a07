import type { BuyerPages } from '../buyer-pages.ts';
import { InvoicePage } from './InvoicePage.tsx';

export const pages: BuyerPages = { i: (token) => <InvoicePage token={token} /> };
