import {
  ActionIcon,
  Alert,
  AppShell,
  Burger,
  Button,
  Container,
  Group,
  Image,
  NativeSelect,
  Stack,
  Text,
} from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { CircleUser } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Outlet, ScrollRestoration, useLocation } from 'react-router';
import { hasCode } from '../common/api.ts';
import { messages } from '../common/language.ts';
import logo from '../common/logo.svg';
import type { Send } from '../common/sender.ts';
import { explainFailure, useChange } from '../common/use-change.ts';
import { graphql } from '../generated/dashboard/gql.ts';
import { useSession } from '../platform/session.ts';
import { restart } from '../platform/tab.ts';
import { announce } from '../ui/actions.tsx';
import { Pending } from '../ui/Page.tsx';
import { words } from '../ui/words.ts';
import { Menu } from './Menu.tsx';
import { useSwitchTenant } from './use-switch-tenant.ts';

const t = messages({
  menu: ['Menu', 'Menu', 'Menú'],
  account: ['Account', 'Conta', 'Cuenta'],
  signOut: ['Sign out', 'Sair', 'Salir'],
  maintenance: [
    'Kermes is under maintenance: you can read, but not change.',
    'O Kermes está em manutenção: é possível consultar, mas não alterar.',
    'Kermes está en mantenimiento: puedes consultar, pero no cambiar.',
  ],
  suspended: [
    'This organization is suspended.',
    'Esta organização está suspensa.',
    'Esta organización está suspendida.',
  ],
  restricted: [
    'Billing is restricted: no new orders are taken.',
    'A cobrança está restrita: novos pedidos são recusados.',
    'La facturación está restringida: no se aceptan pedidos nuevos.',
  ],
  noTenant: [
    'You are not a member of any organization.',
    'Você não faz parte de nenhuma organização.',
    'No perteneces a ninguna organización.',
  ],
});

const SIGN_OUT = graphql(`
  mutation SignOut {
    signOut
  }
`);

async function signOut(send: Send): Promise<void> {
  try {
    await send.forSession(SIGN_OUT, {});
  } catch (error) {
    if (!hasCode(error, 'unauthenticated')) throw error;
  }
  await restart();
}

export function Shell(): ReactNode {
  const { tenant, tenants, maintenance } = useSession();
  const { submit } = useChange((error) => announce(explainFailure(error), 'red'));
  const switchTo = useSwitchTenant();
  const [isMenuOpen, menu] = useDisclosure();
  const { pathname } = useLocation();
  return (
    <AppShell
      header={{ height: 56 }}
      navbar={{ width: 232, breakpoint: 'sm', collapsed: { mobile: !isMenuOpen } }}
      padding={{ base: 'sm', sm: 'xl' }}
    >
      <AppShell.Header>
        <Group h="100%" px="md" gap="sm" wrap="nowrap">
          <Burger
            opened={isMenuOpen}
            onClick={menu.toggle}
            hiddenFrom="sm"
            size="sm"
            aria-label={t('menu')}
          />
          <Image src={logo} alt="Kermes" w={28} visibleFrom="xs" />
          {tenants.length > 1 ? (
            <NativeSelect
              aria-label={words('organization')}
              data={tenants.map(({ id, name }) => ({ value: id, label: name }))}
              value={tenant?.id}
              onChange={({ target }) => submit((send) => switchTo(send, target.value))}
            />
          ) : (
            <Text fw={700} truncate>
              {tenant?.name ?? 'Kermes'}
            </Text>
          )}
          <ActionIcon
            component={Link}
            to="/app/account"
            variant="subtle"
            ml="auto"
            aria-label={t('account')}
            title={t('account')}
          >
            <CircleUser size={20} />
          </ActionIcon>
          <Button variant="default" size="xs" flex="none" onClick={() => submit(signOut)}>
            {t('signOut')}
          </Button>
        </Group>
      </AppShell.Header>
      <AppShell.Navbar p="xs" style={{ overflowY: 'auto' }} onClick={menu.close}>
        <Menu />
      </AppShell.Navbar>
      <AppShell.Main>
        <Container size="lg" p={0}>
          <Stack>
            {maintenance && <Alert color="yellow">{t('maintenance')}</Alert>}
            {!tenant && <Alert>{t('noTenant')}</Alert>}
            {tenant?.suspended && <Alert color="red">{t('suspended')}</Alert>}
            {tenant?.billingRestricted && <Alert color="yellow">{t('restricted')}</Alert>}
            <Pending key={pathname}>
              <Outlet />
            </Pending>
          </Stack>
        </Container>
      </AppShell.Main>
      <ScrollRestoration />
    </AppShell>
  );
}
