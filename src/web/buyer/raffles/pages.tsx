import type { BuyerPages } from '../buyer-pages.ts';
import { OrderPage } from './OrderPage.tsx';
import { RafflePage } from './RafflePage.tsx';

export { buyerVocabulary as vocabulary } from '../../../products/raffles/problems/buyer-vocabulary.ts';

export const pages: BuyerPages = {
  r: (id) => <RafflePage id={id} />,
  o: (token) => <OrderPage token={token} />,
};
