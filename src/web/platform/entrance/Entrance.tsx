import { Container, Paper, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import logo from '../../common/logo.svg';
import { LanguagePicker } from '../LanguagePicker.tsx';

/** The frame of the pages that come before a session. */
export function Entrance({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Container component="main" size={440} py="10vh">
      <Stack align="center">
        <img src={logo} alt="Kermes" width={44} />
        <Title order={1} size="h2">
          {title}
        </Title>
        <Paper withBorder shadow="xs" p="xl" w="100%">
          <Stack>{children}</Stack>
        </Paper>
        <LanguagePicker />
      </Stack>
    </Container>
  );
}
