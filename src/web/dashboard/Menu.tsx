import { NavLink, Text } from '@mantine/core';
import { LayoutDashboard } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { messages } from '../common/language.ts';
import type { Screen } from '../ui/manifest.ts';
import { useOffered } from './manifests.ts';

const t = messages({
  overview: ['Overview', 'Visão geral', 'Resumen'],
  developers: ['Developers', 'Desenvolvedores', 'Desarrolladores'],
  organization: ['Organization', 'Organização', 'Organización'],
  operator: ['Operator', 'Operador', 'Operador'],
});

export const OVERVIEW = t('overview');

const SHARED_SECTIONS = ['developers', 'organization', 'operator'] as const;

/** Each product's own section, then the shared ones. */
export function Menu(): ReactNode {
  const items = useOffered(({ screens, menuTitle }) =>
    screens.flatMap(({ path, needs, menu }) => (menu ? { needs, menuTitle, path, menu } : [])),
  );
  const inOrder = [undefined, ...SHARED_SECTIONS].flatMap((section) =>
    items.filter(({ menu }) => menu.section === section),
  );
  const sections = Map.groupBy(inOrder, ({ menu, menuTitle }) =>
    menu.section ? t(menu.section) : (menuTitle ?? ''),
  );
  return (
    <div>
      <MenuItem to="/app" label={OVERVIEW} icon={LayoutDashboard} />
      {[...sections].map(([title, itsItems]) => (
        <div key={title}>
          {title && (
            <Text size="xs" fw={600} c="dimmed" px="sm" mt="md" mb={4}>
              {title}
            </Text>
          )}
          {itsItems.map(({ path, menu }) => (
            <MenuItem key={path} to={`/app/${path}`} {...menu} />
          ))}
        </div>
      ))}
    </div>
  );
}

type ItemProps = NonNullable<Screen['menu']> & { to: string };

function MenuItem({ to, label, icon: Icon, reloadDocument }: ItemProps): ReactNode {
  const { pathname } = useLocation();
  const isHere = pathname === to || (to !== '/app' && pathname.startsWith(`${to}/`));
  return (
    <NavLink
      component={Link}
      to={to}
      reloadDocument={reloadDocument}
      label={label}
      leftSection={<Icon size={16} />}
      aria-current={isHere && 'page'}
      py={6}
      bdrs="md"
    />
  );
}
