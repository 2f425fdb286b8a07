import { FileText, GraduationCap } from 'lucide-react';
import { invoiceVocabulary } from '../../../products/invoices/problems/vocabulary.ts';
import { invoiceWords } from '../../common/invoice-words.ts';
import { say } from '../../common/language.ts';
import type { Manifest } from '../../ui/manifest.ts';
import { V1 } from '../../ui/manifest.ts';
import { audit } from './audit.ts';
import { ImportPage } from './ImportPage.tsx';
import { InvoicePage } from './InvoicePage.tsx';
import { Ageing, InvoicesPage } from './InvoicesPage.tsx';
import { PayerPage } from './PayerPage.tsx';
import { PayersPage } from './PayersPage.tsx';

export const invoices: Manifest<keyof typeof audit.sentences> = {
  product: { id: 'INVOICES', name: invoiceWords('invoices'), api: V1, namesEndpoints: true },
  menuTitle: say(['School', 'Escola', 'Escuela']),
  audit,
  vocabulary: invoiceVocabulary,
  overview: [{ panel: Ageing, needs: 'VIEWER' }],
  screens: [
    {
      path: 'invoices',
      page: InvoicesPage,
      needs: 'VIEWER',
      menu: { label: invoiceWords('invoices'), icon: FileText },
    },
    { path: 'invoices/import', page: ImportPage, needs: 'STAFF' },
    { path: 'invoices/:id', page: InvoicePage, needs: 'VIEWER' },
    {
      path: 'payers',
      page: PayersPage,
      needs: 'VIEWER',
      menu: { label: invoiceWords('payers'), icon: GraduationCap },
    },
    { path: 'payers/:id', page: PayerPage, needs: 'VIEWER' },
  ],
};
