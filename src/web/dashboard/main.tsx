import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import { createTheme, MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { setNonce } from 'get-nonce';
import { createBrowserRouter, RouterProvider } from 'react-router';
import { requestVocabulary } from '../../wording/request-vocabulary.ts';
import { learn } from '../common/explain.ts';
import { mount } from '../common/mount.ts';
import { queries } from '../common/queries.ts';
import { Manifests } from '../ui/manifest.ts';
import { Pending } from '../ui/Page.tsx';
import { ShownOnce } from '../ui/ShownOnce.tsx';
import { words } from '../ui/words.ts';
import { manifests } from './manifests.ts';
import { routes } from './routes.tsx';
import './dashboard.css';

const nonce = document.querySelector<HTMLMetaElement>('meta[name="style-nonce"]')?.nonce ?? '';
setNonce(nonce);
learn([requestVocabulary, ...manifests.map(({ vocabulary }) => vocabulary)]);

const theme = createTheme({
  primaryColor: 'indigo',
  primaryShade: 8,
  defaultRadius: 'md',
  respectReducedMotion: true,
  components: {
    Modal: {
      defaultProps: {
        closeButtonProps: { 'aria-label': words('close') },
        styles: { title: { fontWeight: 700 } },
      },
    },
  },
});

mount(
  <MantineProvider theme={theme} forceColorScheme="light" getStyleNonce={() => nonce}>
    <QueryClientProvider client={queries}>
      <Notifications />
      <ShownOnce>
        <Pending>
          <Manifests value={manifests}>
            <RouterProvider router={createBrowserRouter(routes)} />
          </Manifests>
        </Pending>
      </ShownOnce>
    </QueryClientProvider>
  </MantineProvider>,
);
