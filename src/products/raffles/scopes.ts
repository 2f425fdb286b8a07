import type { ApiScope } from '../../kernel/rest/surface.ts';
import { v1 } from '../../platform/keys/v1.ts';
import type { Wording } from '../../wording/languages.ts';

function scope(name: string, description: Wording, requires?: ApiScope): ApiScope {
  return { surface: v1, name, description, requires };
}

export const rafflesRead = scope('raffles:read', [
  'Read raffles and their availability.',
  'Ler rifas e seus números disponíveis.',
  'Leer rifas y sus números disponibles.',
]);
export const ordersRead = scope('orders:read', [
  'Read orders, with their buyers masked.',
  'Ler pedidos, com os compradores mascarados.',
  'Leer pedidos, con los compradores ocultos.',
]);
export const ordersWrite = scope('orders:write', [
  'Reserve numbers for a buyer.',
  'Reservar números para um comprador.',
  'Apartar números para un comprador.',
]);
export const buyersReadPii = scope(
  'buyers:read_pii',
  [
    'Read buyers in full. Each read is logged.',
    'Ler os dados completos dos compradores. Cada leitura fica registrada.',
    'Leer los datos completos de los compradores. Cada lectura queda registrada.',
  ],
  ordersRead,
);
export const ticketsRead = scope('tickets:read', [
  'Read tickets.',
  'Ler bilhetes.',
  'Leer boletos.',
]);
export const drawsRead = scope('draws:read', [
  'Read published draws and their proofs.',
  'Ler sorteios publicados e suas provas.',
  'Leer sorteos publicados y sus pruebas.',
]);
export const salesRead = scope('sales:read', [
  'Read gross, refunded and net sales.',
  'Ler vendas brutas, reembolsadas e líquidas.',
  'Leer ventas brutas, reembolsadas y netas.',
]);

export const scopes = [
  rafflesRead,
  ordersRead,
  ordersWrite,
  buyersReadPii,
  ticketsRead,
  drawsRead,
  salesRead,
];
