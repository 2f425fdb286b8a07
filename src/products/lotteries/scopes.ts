import type { ApiScope } from '../../kernel/rest/surface.ts';
import { manageWebhooks } from '../../platform/webhooks/endpoints/find-endpoints.ts';
import type { Wording } from '../../wording/languages.ts';
import { lotteryApi } from './surface.ts';

function scope(name: string, description: Wording): ApiScope {
  return { surface: lotteryApi, name, description };
}

export const lotteriesRead = scope('lotteries:read', [
  'Read rules, prices and odds.',
  'Ler regras, preços e probabilidades.',
  'Leer reglas, precios y probabilidades.',
]);
export const drawsRead = scope('draws:read', [
  'Read official results.',
  'Ler resultados oficiais.',
  'Leer resultados oficiales.',
]);
export const statsRead = scope('stats:read', [
  'Read statistics of past results.',
  'Ler estatísticas de resultados anteriores.',
  'Leer estadísticas de resultados anteriores.',
]);
export const generatorWrite = scope('generator:write', [
  "Generate games, within the plan's quota.",
  'Gerar jogos, dentro da cota do plano.',
  'Generar juegos, dentro de la cuota del plan.',
]);
export const walletsRead = scope('wallets:read', [
  'Read wallets and games, and ask for reports.',
  'Ler carteiras e jogos, e pedir relatórios.',
  'Leer carteras y juegos, y pedir informes.',
]);
export const walletsWrite = scope('wallets:write', [
  'Create, change and import wallets and games.',
  'Criar, alterar e importar carteiras e jogos.',
  'Crear, cambiar e importar carteras y juegos.',
]);
export const checksRead = scope('checks:read', [
  'Check games against results.',
  'Conferir jogos com os resultados.',
  'Comparar juegos con los resultados.',
]);
export const simulationsWrite = scope('simulations:write', [
  "Use the lab, and run simulations within the plan's quota.",
  'Usar o laboratório e rodar simulações, dentro da cota do plano.',
  'Usar el laboratorio y hacer simulaciones, dentro de la cuota del plan.',
]);

export const scopes = [
  lotteriesRead,
  drawsRead,
  statsRead,
  generatorWrite,
  walletsRead,
  walletsWrite,
  checksRead,
  simulationsWrite,
  scope(manageWebhooks.name, manageWebhooks.description),
];
