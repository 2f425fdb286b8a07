import type { ApiScope } from '../../kernel/rest/surface.ts';
import { v1 } from '../../platform/keys/v1.ts';

function scope(name: string, description: string, requires?: ApiScope): ApiScope {
  return { surface: v1, name, description, requires };
}

export const rafflesRead = scope('raffles:read', 'Read raffles and their availability.');
export const ordersRead = scope('orders:read', 'Read orders, with their buyers masked.');
export const ordersWrite = scope('orders:write', 'Reserve numbers for a buyer.');
export const buyersReadPii = scope(
  'buyers:read_pii',
  'Read buyers in full. Each read is logged.',
  ordersRead,
);
export const ticketsRead = scope('tickets:read', 'Read tickets.');
export const drawsRead = scope('draws:read', 'Read published draws and their proofs.');
export const salesRead = scope('sales:read', 'Read gross, refunded and net sales.');

export const scopes = [
  rafflesRead,
  ordersRead,
  ordersWrite,
  buyersReadPii,
  ticketsRead,
  drawsRead,
  salesRead,
];
