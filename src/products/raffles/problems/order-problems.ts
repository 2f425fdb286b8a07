import { errors } from '../../../wording/errors.ts';
import { defineProblems } from '../../../wording/problem.ts';
import { count, listOf, number, wordOf } from '../../../wording/values.ts';
import { raffleErrors } from './errors.ts';
export const country = wordOf({
  BR: ['Brazil', 'do Brasil', 'de Brasil'],
  MX: ['Mexico', 'do México', 'de México'],
});

const action = wordOf({
  confirm: ['confirm', 'confirmar', 'confirmar'],
  cancel: ['cancel', 'cancelar', 'cancelar'],
  expire: ['expire', 'expirar', 'dar por vencido'],
  refund: ['refund', 'reembolsar', 'reembolsar'],
  extend: ['extend', 'prorrogar', 'prorrogar'],
  'accept a late payment for': [
    'accept a late payment for',
    'aceitar pagamento atrasado de',
    'aceptar un pago tardío de',
  ],
});

export const orderStatus = wordOf({
  pending: ['awaiting payment', 'aguardando pagamento', 'pendiente de pago'],
  paid: ['paid', 'pago', 'pagado'],
  expired: ['expired', 'expirado', 'vencido'],
  cancelled: ['cancelled', 'cancelado', 'cancelado'],
  refunded: ['refunded', 'reembolsado', 'reembolsado'],
});

/** What a buyer can meet. The buyer's pages load these, and none of the other raffle problems. */
export const orderProblems = defineProblems('orders', {
  orderState: {
    under: errors.invalid_state,
    values: { action, status: orderStatus },
    text: [
      'Cannot {action} an order that is {status}.',
      'Não é possível {action} um pedido que está {status}.',
      'No se puede {action} un pedido que está {status}.',
    ],
  },
  notPhone: {
    values: { country },
    text: [
      'must be a phone in {country} with its area code, or start with + and a country code',
      'deve ser um telefone {country} com DDD, ou começar com + e o código do país',
      'debe ser un teléfono {country} con lada, o empezar con + y el código del país',
    ],
  },
  overOrderLimit: {
    values: { limit: count },
    text: [
      "exceeds the raffle's limit of {limit} for each order",
      'passa do limite de {limit} por pedido',
      'supera el límite de {limit} por pedido',
    ],
  },
  overBuyerLimit: {
    values: { limit: count },
    text: [
      "exceeds the raffle's limit of {limit} for each buyer",
      'passa do limite de {limit} por pessoa',
      'supera el límite de {limit} por persona',
    ],
  },
  numbersTaken: {
    under: raffleErrors.numbers_unavailable,
    values: { numbers: listOf(number) },
    text: [
      'No longer available: {numbers}. Choose other numbers.',
      'Números que não estão mais disponíveis: {numbers}. Escolha outros.',
      'Números que ya no están disponibles: {numbers}. Elige otros.',
    ],
    api: 'Some of the numbers are taken.',
  },
  fewLeft: {
    under: raffleErrors.numbers_unavailable,
    values: { available: number },
    text: [
      '{available, plural, =0 {The raffle has no numbers left.} one {The raffle has one number left.} other {The raffle has # numbers left.}}',
      '{available, plural, =0 {A rifa não tem mais números livres.} one {Resta só um número na rifa.} other {Restam só # números na rifa.}}',
      '{available, plural, =0 {La rifa ya no tiene números libres.} one {Solo queda un número en la rifa.} other {Solo quedan # números en la rifa.}}',
    ],
    api: 'The raffle has {available} numbers left.',
  },
  quantityOrNumbers: {
    text: [
      'give either how many numbers or which ones',
      'informe a quantidade ou escolha os números, só um dos dois',
      'indica la cantidad o elige los números, solo una de las dos cosas',
    ],
    api: 'give either quantity or numbers',
  },
  tooManyNumbers: {
    values: { most: count },
    text: [
      'must have at most {most} numbers',
      'deve ter no máximo {most} números',
      'debe tener máximo {most} números',
    ],
  },
  repeatedNumber: {
    text: ['must not repeat a number', 'não pode repetir um número', 'no puede repetir un número'],
  },
  notAdult: {
    text: [
      'confirm it, as only adults may take part',
      'confirme, pois só maiores de 18 anos podem participar',
      'confírmalo, pues solo pueden participar mayores de 18 años',
    ],
    api: 'must be true: only adults may take part',
  },
  badIdempotencyKey: {
    text: [
      'must be 8 to 64 letters, digits, _ or -',
      'deve ter de 8 a 64 letras, dígitos, _ ou -',
      'debe tener de 8 a 64 letras, dígitos, _ o -',
    ],
  },
  tooManyUnpaid: {
    under: raffleErrors.too_many_unpaid,
    values: { limit: count },
    text: [
      'A buyer may hold {limit} unpaid numbers at a time. Choose fewer, or pay or cancel an order first.',
      'O limite de números reservados sem pagar é {limit} por pessoa. Escolha menos, ou pague ou cancele um pedido antes.',
      'El límite de números apartados sin pagar es {limit} por persona. Elige menos, o paga o cancela un pedido primero.',
    ],
  },
  tooManyUnpaidWithoutCookie: {
    under: raffleErrors.too_many_unpaid,
    text: [
      "Too many numbers are unpaid on this network. Allow this site's cookies and reload the raffle's page, or use another network.",
      'Há muitos números sem pagar nesta rede. Permita os cookies deste site e recarregue a página da rifa, ou use outra rede.',
      'Hay demasiados números sin pagar en esta red. Permite las cookies de este sitio y recarga la página de la rifa, o usa otra red.',
    ],
  },
  tooManyUnpaidOnNetwork: {
    under: raffleErrors.too_many_unpaid,
    text: [
      'Too many numbers are unpaid on this network. Switch between Wi-Fi and mobile data, try again once others have paid, or ask the organizer to reserve for you.',
      'Há muitos números sem pagar nesta rede. Alterne entre Wi-Fi e dados móveis, tente de novo quando outros tiverem pago, ou peça à organização que reserve para você.',
      'Hay demasiados números sin pagar en esta red. Cambia entre Wi-Fi y datos móviles, inténtalo cuando otros hayan pagado, o pide a la organización que aparte por ti.',
    ],
  },
  pastClosing: {
    under: raffleErrors.raffle_not_open,
    text: [
      "The raffle's closing time has passed.",
      'O horário de encerramento da rifa já passou.',
      'La hora de cierre de la rifa ya pasó.',
    ],
  },
  integratorsOnly: {
    text: ['is for integrators only', 'é só para integrações', 'es solo para integraciones'],
  },
  ticketFull: {
    under: errors.invalid_state,
    text: [
      'The ticket is full. Open a new one.',
      'Este chamado atingiu o limite de mensagens. Abra um novo.',
      'Esta solicitud llegó al límite de mensajes. Abre una nueva.',
    ],
  },
  ticketClosed: {
    under: errors.invalid_state,
    text: [
      'The ticket is closed. Open a new one.',
      'Este chamado está fechado. Abra um novo.',
      'Esta solicitud está cerrada. Abre una nueva.',
    ],
  },
});
