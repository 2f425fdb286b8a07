import { Button, Code, CopyButton, Group, Modal, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { createContext, use, useState } from 'react';
import { messages } from '../common/language.ts';
import { words } from './words.ts';

const t = messages({
  once: [
    'Copy it now. It is not shown again.',
    'Copie agora. Isto não será mostrado de novo.',
    'Cópialo ahora. No se volverá a mostrar.',
  ],
});

type Show = (title: string, secret: string) => void;

const Context = createContext<Show>(() => {});

export function useShowOnce(): Show {
  return use(Context);
}

/** Above the pages, so that a secret outlives the row or the dialog that made it. */
export function ShownOnce({ children }: { children: ReactNode }): ReactNode {
  const [shown, setShown] = useState<{ title: string; secret: string }>();
  const close = (): void => setShown(undefined);
  return (
    <Context value={(title, secret) => setShown({ title, secret })}>
      {children}
      <Modal
        opened={Boolean(shown)}
        onClose={close}
        title={shown?.title}
        closeOnClickOutside={false}
        zIndex={300}
      >
        <Stack>
          <Text size="sm">{t('once')}</Text>
          {shown && <Copyable text={shown.secret} />}
          <Button onClick={close}>{words('done')}</Button>
        </Stack>
      </Modal>
    </Context>
  );
}

export function Copyable({ text }: { text: string }): ReactNode {
  return (
    <Group gap="xs" wrap="nowrap" align="flex-start">
      <Code p={4}>{text}</Code>
      <CopyButton value={text}>
        {({ copied, copy }) => (
          <Button variant="default" size="compact-sm" flex="none" onClick={copy}>
            {words(copied ? 'copied' : 'copy')}
          </Button>
        )}
      </CopyButton>
    </Group>
  );
}
