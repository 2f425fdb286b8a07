import {
  BookOpen,
  Braces,
  Building2,
  KeyRound,
  ScrollText,
  Server,
  Settings,
  Users,
  Webhook,
} from 'lucide-react';
import { lazy } from 'react';
import { platformVocabulary } from '../../platform/problems/vocabulary.ts';
import type { Manifest } from '../ui/manifest.ts';
import { AccountPage } from './AccountPage.tsx';
import { audit } from './audit.ts';
import { ApiPage } from './developers/ApiPage.tsx';
import { DeliveryPage } from './developers/DeliveryPage.tsx';
import { EndpointPage } from './developers/EndpointPage.tsx';
import { EndpointsPage } from './developers/EndpointsPage.tsx';
import { EventCatalogPage } from './developers/EventCatalogPage.tsx';
import { Notices } from './Notices.tsx';
import { PlatformPage } from './operator/PlatformPage.tsx';
import { TenantsPage } from './operator/TenantsPage.tsx';
import { AuditPage } from './organization/AuditPage.tsx';
import { MembersPage } from './organization/MembersPage.tsx';
import { SettingsPage } from './organization/SettingsPage.tsx';
import { titles } from './titles.ts';

const ExplorerPage = lazy(() => import('./developers/ExplorerPage.tsx'));

export const platform: Manifest<keyof typeof audit.sentences> = {
  audit,
  vocabulary: platformVocabulary,
  overview: [{ panel: Notices, needs: 'OWNER' }],
  screens: [
    { path: 'account', page: AccountPage, needs: 'SIGNED_IN' },
    {
      path: 'api',
      page: ApiPage,
      needs: 'OWNER',
      menu: { section: 'developers', label: titles('api'), icon: KeyRound },
    },
    {
      path: 'webhooks',
      page: EndpointsPage,
      needs: 'OWNER',
      menu: { section: 'developers', label: titles('webhooks'), icon: Webhook },
    },
    { path: 'webhooks/:id', page: EndpointPage, needs: 'OWNER' },
    { path: 'webhooks/deliveries/:id', page: DeliveryPage, needs: 'OWNER' },
    {
      path: 'events',
      page: EventCatalogPage,
      needs: 'VIEWER',
      menu: { section: 'developers', label: titles('events'), icon: BookOpen },
    },
    {
      path: 'explorer',
      page: ExplorerPage,
      needs: 'VIEWER',
      menu: {
        section: 'developers',
        label: titles('explorer'),
        icon: Braces,
        reloadDocument: true,
      },
    },
    {
      path: 'team',
      page: MembersPage,
      needs: 'VIEWER',
      menu: { section: 'organization', label: titles('members'), icon: Users },
    },
    {
      path: 'settings',
      page: SettingsPage,
      needs: 'OWNER',
      menu: { section: 'organization', label: titles('settings'), icon: Settings },
    },
    {
      path: 'audit',
      page: AuditPage,
      needs: 'OWNER',
      menu: { section: 'organization', label: titles('audit'), icon: ScrollText },
    },
    {
      path: 'operator/tenants',
      page: TenantsPage,
      needs: 'OPERATOR',
      menu: { section: 'operator', label: titles('tenants'), icon: Building2 },
    },
    {
      path: 'operator/platform',
      page: PlatformPage,
      needs: 'OPERATOR',
      menu: { section: 'operator', label: titles('platform'), icon: Server },
    },
  ],
};
