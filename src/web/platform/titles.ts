import { messages } from '../common/language.ts';

/** Of the platform's pages, for them and for the menu. */
export const titles = messages({
  api: ['API', 'API', 'API'],
  webhooks: ['Webhooks', 'Webhooks', 'Webhooks'],
  events: ['Event catalog', 'Catálogo de eventos', 'Catálogo de eventos'],
  explorer: ['GraphQL explorer', 'Explorador GraphQL', 'Explorador GraphQL'],
  members: ['Team', 'Equipe', 'Equipo'],
  settings: ['Settings', 'Configurações', 'Ajustes'],
  audit: ['Audit log', 'Auditoria', 'Bitácora'],
  tenants: ['Organizations', 'Organizações', 'Organizaciones'],
  platform: ['Platform', 'Plataforma', 'Plataforma'],
});
