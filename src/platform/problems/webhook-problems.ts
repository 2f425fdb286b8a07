import { errors } from '../../wording/errors.ts';
import { defineProblems } from '../../wording/problem.ts';
import { phraseOf, verbatim, wordOf } from '../../wording/values.ts';
import { platformErrors } from './errors.ts';
const action = wordOf({
  pause: ['pause', 'pausar', 'pausar'],
  resume: ['resume', 'retomar', 'reanudar'],
  'send to': ['send to', 'enviar para', 'enviar a'],
});

const status = wordOf({
  pending: ['not verified', 'sem verificação', 'sin verificar'],
  active: ['active', 'ativo', 'activo'],
  paused: ['paused', 'pausado', 'en pausa'],
  disabled: ['disabled', 'desativado', 'desactivado'],
  deleted: ['deleted', 'excluído', 'eliminado'],
});

const reason = phraseOf({
  malformed: ['It is not a valid URL.', 'Ela não é uma URL válida.', 'No es una URL válida.'],
  credentials: [
    'It must not hold a user name or a password.',
    'Ela não pode conter usuário nem senha.',
    'No puede llevar usuario ni contraseña.',
  ],
  scheme: ['It must use https.', 'Ela deve usar https.', 'Debe usar https.'],
  port: [
    'It must use port 443 or 8443.',
    'Ela deve usar a porta 443 ou 8443.',
    'Debe usar el puerto 443 u 8443.',
  ],
  internal_name: [
    'Its host is an internal name.',
    'O servidor tem um nome de rede interna.',
    'El servidor tiene un nombre de red interna.',
  ],
  private_address: [
    'Its host is, or resolves to, an address that is not public.',
    'O endereço do servidor não é público.',
    'La dirección del servidor no es pública.',
  ],
  unresolvable: [
    'Its host name does not resolve.',
    'O nome do servidor não foi encontrado.',
    'No se encontró el nombre del servidor.',
  ],
});

export const webhookProblems = defineProblems('webhooks', {
  endpointState: {
    under: errors.invalid_state,
    values: { action, status },
    text: [
      'Cannot {action} an endpoint that is {status}.',
      'Não é possível {action} um endpoint que está {status}.',
      'No se puede {action} un endpoint que está {status}.',
    ],
  },
  urlRefused: {
    under: platformErrors.webhook_url_invalid,
    values: { reason },
    text: [
      'The URL is not allowed. {reason}',
      'Esta URL não pode receber webhooks. {reason}',
      'Esta URL no puede recibir webhooks. {reason}',
    ],
  },
  noPersonalData: {
    under: errors.invalid_state,
    text: [
      "This product's events carry no personal data.",
      'Os eventos deste produto não levam dados pessoais.',
      'Los eventos de este producto no llevan datos personales.',
    ],
  },
  oldAgreement: {
    values: { version: verbatim },
    text: [
      'must be the current one, {version}',
      'deve ser a atual, {version}; recarregue a página',
      'debe ser la actual, {version}; recarga la página',
    ],
  },
  urlChanged: {
    text: [
      "is no longer the endpoint's",
      'não é mais a do endpoint; recarregue a página',
      'ya no es la del endpoint; recarga la página',
    ],
  },
  acceptedAlready: {
    under: errors.invalid_state,
    text: [
      'The event was accepted, and this product sends none twice.',
      'O evento já foi aceito, e este produto não envia o mesmo evento duas vezes.',
      'El evento ya fue aceptado, y este producto no envía el mismo evento dos veces.',
    ],
  },
  noSubscriber: {
    under: errors.invalid_state,
    text: [
      'The event has no active subscriber.',
      'Nenhum endpoint ativo recebe este evento.',
      'Ningún endpoint activo recibe este evento.',
    ],
  },
  otherProduct: {
    under: errors.invalid_state,
    text: [
      "The endpoint is for another product's events.",
      'O endpoint recebe eventos de outro produto.',
      'El endpoint recibe eventos de otro producto.',
    ],
  },
  eventsUsedUp: {
    under: platformErrors.plan_limit_reached,
    text: [
      "The plan's events for today are used up.",
      'Os eventos de hoje do plano acabaram. Tente amanhã.',
      'Los eventos de hoy del plan se agotaron. Inténtalo mañana.',
    ],
  },
  otherApi: {
    under: errors.forbidden,
    text: [
      "A key manages only its own API's endpoints.",
      'Uma chave só gerencia os endpoints da própria API.',
      'Una llave solo administra los endpoints de su propia API.',
    ],
  },
  needsNoPing: {
    under: errors.invalid_state,
    text: [
      "This product's endpoints need no ping.",
      'Os endpoints deste produto não precisam de verificação.',
      'Los endpoints de este producto no necesitan verificación.',
    ],
  },
  neverInterrupted: {
    text: [
      'is required, as the endpoint has not been interrupted',
      'informe uma data, pois o endpoint não teve interrupção',
      'indica una fecha, pues el endpoint no tuvo interrupciones',
    ],
  },
});
