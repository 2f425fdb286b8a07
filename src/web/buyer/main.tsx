import { QueryClientProvider } from '@tanstack/react-query';
import { learn } from '../common/explain.ts';
import { chooseLanguage, language, LANGUAGES } from '../common/language.ts';
import { mount } from '../common/mount.ts';
import { queries } from '../common/queries.ts';
import { pageAt, vocabularies } from './buyer-pages.ts';
import './buyer.css';

learn(vocabularies);

mount(
  <QueryClientProvider client={queries}>
    <main>{pageAt(location.pathname)}</main>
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
