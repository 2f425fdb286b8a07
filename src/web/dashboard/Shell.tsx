import {
  Alert,
  Anchor,
  AppShell,
  Burger,
  Button,
  Container,
  Group,
  NativeSelect,
  NavLink,
  Stack,
  Text,
} from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { LucideIcon } from 'lucide-react';
import { LayoutDashboard } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, Outlet, ScrollRestoration, useLocation } from 'react-router';
import { request } from '../common/api.ts';
import { explain } from '../common/explain.ts';
import { messages } from '../common/language.ts';
import logo from '../common/logo.svg';
import { graphql } from '../generated/dashboard/gql.ts';
import { restart, useSession } from '../platform/session.ts';
import { announce } from '../ui/actions.tsx';
import type { MenuSection } from '../ui/manifest.ts';
import { Pending } from '../ui/Page.tsx';
import { words } from '../ui/words.ts';
import { useOffered } from './manifests.ts';

const t = messages({
  overview: ['Overview', 'Visão geral', 'Resumen'],
  menu: ['Menu', 'Menu', 'Menú'],
  account: ['Account', 'Conta', 'Cuenta'],
  signOut: ['Sign out', 'Sair', 'Salir'],
  lotteries: ['Lotteries', 'Loterias', 'Loterías'],
  invoices: ['School', 'Escola', 'Escuela'],
  developers: ['Developers', 'Desenvolvedores', 'Desarrolladores'],
  organization: ['Organization', 'Organização', 'Organización'],
  operator: ['Operator', 'Operador', 'Operador'],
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

export const OVERVIEW = t('overview');

const SIGN_OUT = graphql(`
  mutation SignOut {
    signOut
  }
`);
const SWITCH_TENANT = graphql(`
  mutation SwitchTenant($id: ID!) {
    switchTenant(id: $id)
  }
`);

const SECTIONS: MenuSection[] = [
  'main',
  'lotteries',
  'invoices',
  'developers',
  'organization',
  'operator',
];

function restartAfter(change: Promise<unknown>): void {
  change.then(restart, (error: unknown) => announce(explain(error), 'red'));
}

export function Shell(): ReactNode {
  const { tenant, tenants, maintenance } = useSession();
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
          <img src={logo} alt="Kermes" width={28} />
          {tenants.length > 1 ? (
            <NativeSelect
              aria-label={words('organization')}
              data={tenants.map(({ id, name }) => ({ value: id, label: name }))}
              value={tenant?.id}
              onChange={({ target }) => restartAfter(request(SWITCH_TENANT, { id: target.value }))}
            />
          ) : (
            <Text fw={700} truncate>
              {tenant?.name ?? 'Kermes'}
            </Text>
          )}
          <Anchor component={Link} to="/app/account" size="sm" ml="auto" flex="none">
            {t('account')}
          </Anchor>
          <Button
            variant="default"
            size="xs"
            flex="none"
            onClick={() => restartAfter(request(SIGN_OUT, {}))}
          >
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

function Menu(): ReactNode {
  const items = useOffered(({ screens }) => screens).flatMap(({ path, menu }) =>
    menu ? [{ ...menu, to: `/app/${path}` }] : [],
  );
  return SECTIONS.filter((section) => items.some((item) => item.section === section)).map(
    (section) => (
      <div key={section}>
        {section === 'main' ? (
          <MenuItem to="/app" label={OVERVIEW} icon={LayoutDashboard} />
        ) : (
          <Text size="xs" fw={600} c="dimmed" px="sm" mt="md" mb={4}>
            {t(section)}
          </Text>
        )}
        {items
          .filter((item) => item.section === section)
          .map((item) => (
            <MenuItem key={item.to} {...item} />
          ))}
      </div>
    ),
  );
}

function MenuItem({
  to,
  label,
  icon: Icon,
}: {
  to: string;
  label: string;
  icon: LucideIcon;
}): ReactNode {
  const { pathname } = useLocation();
  const isHere = pathname === to || (to !== '/app' && pathname.startsWith(`${to}/`));
  return (
    <NavLink
      component={Link}
      to={to}
      label={label}
      leftSection={<Icon size={16} />}
      aria-current={isHere && 'page'}
      py={6}
      bdrs="md"
    />
  );
}
