import { messages } from './language.ts';

export const raffleStatus = messages({
  DRAFT: ['Draft', 'Rascunho', 'Borrador'],
  OPEN: ['Open', 'Aberta', 'Abierta'],
  PAUSED: ['Paused', 'Pausada', 'En pausa'],
  CLOSED: ['Closed', 'Encerrada', 'Cerrada'],
  DRAWN: ['Drawn', 'Sorteada', 'Sorteada'],
  CANCELLED: ['Cancelled', 'Cancelada', 'Cancelada'],
});

export const orderStatus = messages({
  PENDING: ['Awaiting payment', 'Aguardando pagamento', 'Pago pendiente'],
  PAID: ['Paid', 'Pago', 'Pagado'],
  EXPIRED: ['Expired', 'Expirado', 'Vencido'],
  CANCELLED: ['Cancelled', 'Cancelado', 'Cancelado'],
  REFUNDED: ['Refunded', 'Reembolsado', 'Reembolsado'],
});

export const drawMethod = messages({
  VERIFIABLE_RANDOM: [
    'Verifiable random draw',
    'Sorteio aleatório verificável',
    'Sorteo aleatorio verificable',
  ],
  NATIONAL_LOTTERY: [
    'National lottery result',
    'Resultado da Loteria Federal',
    'Resultado de la Lotería Nacional',
  ],
});

export const lotteryFormula = messages({
  LAST_DIGITS: [
    'Last digits of the prize',
    'Últimos dígitos do prêmio',
    'Últimas cifras del premio',
  ],
  UNITS_DIGITS: [
    'Units of the five prizes',
    'Unidades dos cinco prêmios',
    'Unidades de los cinco premios',
  ],
  UNITS_DIGITS_WITH_SERIES: [
    'Units of the five prizes, with series',
    'Unidades dos cinco prêmios, com série',
    'Unidades de los cinco premios, con serie',
  ],
});

export const unsoldRule = messages({
  NEW_ATTEMPT: ['Use a later contest', 'Vale um concurso seguinte', 'Se usa un sorteo posterior'],
  NEXT_PRIZE: [
    "Use the contest's next prize",
    'Vale o prêmio seguinte do concurso',
    'Se usa el siguiente premio del sorteo',
  ],
  NEAREST_SOLD: [
    'The nearest sold number wins',
    'Ganha o número vendido mais próximo',
    'Gana el número vendido más cercano',
  ],
});

export const drawWords = messages({
  draw: ['Draw', 'Sorteio', 'Sorteo'],
  method: ['Method', 'Método', 'Método'],
  formula: ['Winning number', 'Número vencedor', 'Número ganador'],
  whenUnsold: ['If it was not sold', 'Se não foi vendido', 'Si no se vendió'],
  contest: ['Lottery contest', 'Concurso da loteria', 'Sorteo de la lotería'],
  tickets: ['Tickets taking part', 'Bilhetes participantes', 'Boletos participantes'],
  ticketsHash: ['Hash of the tickets', 'Hash dos bilhetes', 'Hash de los boletos'],
  commitment: ['Commitment', 'Compromisso', 'Compromiso'],
  result: ["The contest's result", 'Resultado do concurso', 'Resultado de la lotería'],
  voided: ['Voided and corrected', 'Anulado e corrigido', 'Anulado y corregido'],
  noWinner: [
    'This result gave no winner.',
    'Este resultado não teve ganhador.',
    'Este resultado no tuvo ganador.',
  ],
  proof: ['Download the proof', 'Baixar a prova', 'Descargar la prueba'],
});

export const supportStatus = messages({
  OPEN: ['Open', 'Aberto', 'Abierto'],
  IN_PROGRESS: ['In progress', 'Em andamento', 'En curso'],
  WAITING: ['Waiting for a reply', 'Aguardando resposta', 'En espera de respuesta'],
  RESOLVED: ['Resolved', 'Resolvido', 'Resuelto'],
  CLOSED: ['Closed', 'Fechado', 'Cerrado'],
});

export const supportCategory = messages({
  BUYER_PAYMENT: ['Payment', 'Pagamento', 'Pago'],
  BUYER_TICKETS: ['Tickets', 'Bilhetes', 'Boletos'],
  BUYER_PRIZE: ['Prize', 'Prêmio', 'Premio'],
  PRIVACY: ['Personal data', 'Dados pessoais', 'Datos personales'],
  BILLING: ['Billing', 'Cobrança', 'Facturación'],
  TECHNICAL: ['Technical', 'Técnico', 'Técnico'],
  OTHER: ['Other', 'Outro', 'Otro'],
});
