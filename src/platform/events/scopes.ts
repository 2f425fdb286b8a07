import type { ApiScope } from '../../kernel/rest/surface.ts';
import { v1 } from '../keys/v1.ts';

export const eventsRead: ApiScope = {
  surface: v1,
  name: 'events:read',
  description: [
    "Read the feed of events about what the key's other scopes may read.",
    'Ler os eventos sobre o que os outros escopos da chave podem ler.',
    'Leer los eventos sobre lo que pueden leer los demás permisos de la llave.',
  ],
};
