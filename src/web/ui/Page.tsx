import { Anchor, Group, Paper, SimpleGrid, Skeleton, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { useIsFetching } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Suspense } from 'react';
import { Link } from 'react-router';
import { words } from './words.ts';

interface Props {
  title: string;
  about?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({
  title,
  about,
  badge,
  actions,
  children,
}: Props & { badge?: ReactNode }): ReactNode {
  useDocumentTitle(`${title} · Kermes`);
  return (
    <Stack gap="lg">
      <Group justify="space-between" align="flex-start">
        <div>
          <Group gap="sm">
            <Title order={1} size="h2">
              {title}
            </Title>
            {badge}
          </Group>
          {about && (
            <Text c="dimmed" size="sm" mt={4}>
              {about}
            </Text>
          )}
        </div>
        <Group gap="xs">{actions}</Group>
      </Group>
      <Pending>{children}</Pending>
    </Stack>
  );
}

export function Section({ title, about, actions, children }: Props): ReactNode {
  return (
    <Paper component="section" withBorder p="md">
      <Stack>
        <Group justify="space-between" align="flex-start">
          <div>
            <Title order={2} size="h5">
              {title}
            </Title>
            {about && (
              <Text c="dimmed" size="sm">
                {about}
              </Text>
            )}
          </div>
          <Group gap="xs">{actions}</Group>
        </Group>
        <Pending>{children}</Pending>
      </Stack>
    </Paper>
  );
}

export function Loading(): ReactNode {
  return (
    <Stack role="status" aria-label={words('loading')} gap="xs">
      <Skeleton h={28} w="40%" />
      <Skeleton h={96} />
    </Stack>
  );
}

export function Pending({ children }: { children: ReactNode }): ReactNode {
  // Left alone, React keeps a fallback for 300 ms. Rendering as each reply arrives ends it at once.
  useIsFetching();
  return <Suspense fallback={<Loading />}>{children}</Suspense>;
}

/** A fact without a value is left out. */
export function Facts({
  facts,
  columns = 4,
}: {
  facts: [label: string, value: ReactNode][];
  columns?: number;
}): ReactNode {
  return (
    <SimpleGrid component="dl" m={0} cols={{ base: Math.min(columns, 2), md: columns }}>
      {facts
        .filter(([, value]) => Boolean(value))
        .map(([label, value]) => (
          <div key={label}>
            <Text component="dt" size="xs" c="dimmed">
              {label}
            </Text>
            <Text component="dd" size="sm" fw={500}>
              {value}
            </Text>
          </div>
        ))}
    </SimpleGrid>
  );
}

export function PageLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Anchor component={Link} to={to} fz="inherit" fw={600}>
      {children}
    </Anchor>
  );
}
