import { QueryClientProvider } from '@tanstack/react-query';
import { buyerVocabulary } from '../../products/raffles/problems/buyer-vocabulary.ts';
import { learn } from '../common/explain.ts';
import { chooseLanguage, language, LANGUAGES } from '../common/language.ts';
import { mount } from '../common/mount.ts';
import { queries } from '../common/queries.ts';
import { InvoicePage } from './InvoicePage.tsx';
import { OrderPage } from './OrderPage.tsx';
import { RafflePage } from './RafflePage.tsx';
import './buyer.css';

learn([buyerVocabulary]);

const [, kind, reference = ''] = location.pathname.split('/');

mount(
  <QueryClientProvider client={queries}>
    <main>
      {kind === 'r' && <RafflePage id={reference} />}
      {kind === 'o' && <OrderPage token={reference} />}
      {kind === 'i' && <InvoicePage token={reference} />}
    </main>
    <footer>
      {LANGUAGES.map(({ code, name }) => (
        <button
          key={code}
          lang={code}
          className="link"
          aria-current={code === language.code}
          onClick={() => chooseLanguage(code)}
        >
          {name}
        </button>
      ))}
    </footer>
  </QueryClientProvider>,
);
