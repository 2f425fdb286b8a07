import { Headset, LifeBuoy, Receipt, ShieldCheck, Ticket, Undo2 } from 'lucide-react';
import { raffleVocabulary } from '../../../products/raffles/problems/vocabulary.ts';
import type { Manifest } from '../../ui/manifest.ts';
import { V1 } from '../../ui/manifest.ts';
import { audit } from './audit.ts';
import { OrderPage } from './orders/OrderPage.tsx';
import { OrdersPage } from './orders/Orders.tsx';
import { RefundsPage } from './orders/RefundsPage.tsx';
import { Attention, SalesCharts } from './overview.tsx';
import { PrivacyPage } from './PrivacyPage.tsx';
import { EditRafflePage, NewRafflePage } from './raffles/RaffleForm.tsx';
import { RafflePage } from './raffles/RafflePage.tsx';
import { RafflesPage } from './raffles/RafflesPage.tsx';
import { InboxPage, OperatorInboxPage } from './support/InboxPage.tsx';
import { OperatorTicketPage, TicketPage } from './support/TicketPage.tsx';
import { raffleWords } from './words.ts';

export const raffles: Manifest<keyof typeof audit.sentences> = {
  product: { id: 'RAFFLES', name: raffleWords('raffles'), api: V1 },
  audit,
  vocabulary: raffleVocabulary,
  overview: [
    { panel: Attention, needs: 'VIEWER' },
    { panel: SalesCharts, needs: 'VIEWER' },
  ],
  screens: [
    {
      path: 'raffles',
      page: RafflesPage,
      needs: 'VIEWER',
      menu: { label: raffleWords('raffles'), icon: Ticket },
    },
    { path: 'raffles/new', page: NewRafflePage, needs: 'STAFF' },
    { path: 'raffles/:id', page: RafflePage, needs: 'VIEWER' },
    { path: 'raffles/:id/edit', page: EditRafflePage, needs: 'STAFF' },
    {
      path: 'orders',
      page: OrdersPage,
      needs: 'VIEWER',
      menu: { label: raffleWords('orders'), icon: Receipt },
    },
    { path: 'orders/:id', page: OrderPage, needs: 'VIEWER' },
    {
      path: 'refunds',
      page: RefundsPage,
      needs: 'VIEWER',
      menu: { label: raffleWords('refunds'), icon: Undo2 },
    },
    {
      path: 'support',
      page: InboxPage,
      needs: 'STAFF',
      menu: { label: raffleWords('support'), icon: LifeBuoy },
    },
    { path: 'support/:id', page: TicketPage, needs: 'STAFF' },
    {
      path: 'privacy',
      page: PrivacyPage,
      needs: 'STAFF',
      menu: { label: raffleWords('privacy'), icon: ShieldCheck },
    },
    {
      path: 'operator/support',
      page: OperatorInboxPage,
      needs: 'OPERATOR',
      menu: { section: 'operator', label: raffleWords('operatorSupport'), icon: Headset },
    },
    { path: 'operator/support/:id', page: OperatorTicketPage, needs: 'OPERATOR' },
  ],
};
