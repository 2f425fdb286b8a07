import { errors } from '../../../wording/errors.ts';
import { defineProblems } from '../../../wording/problem.ts';
import { orderStatus } from './order-problems.ts';

export const officeProblems = defineProblems('raffleOffice', {
  phoneTaken: {
    under: errors.conflict,
    text: [
      'Another buyer has that phone.',
      'Outro comprador já tem esse telefone.',
      'Otro comprador ya tiene ese teléfono.',
    ],
  },
  phoneWithoutArea: {
    text: [
      'must be a phone with its area code',
      'deve ser um telefone com DDD',
      'debe ser un teléfono con lada',
    ],
  },
  phoneOrOrder: {
    text: [
      'needs either a phone or an order',
      'informe um telefone ou um pedido, só um dos dois',
      'indica un teléfono o un pedido, solo uno de los dos',
    ],
  },
  noWhatsAppConsent: {
    under: errors.invalid_state,
    text: [
      'The buyer has not agreed to WhatsApp messages.',
      'O comprador não aceitou receber mensagens no WhatsApp.',
      'El comprador no aceptó recibir mensajes por WhatsApp.',
    ],
  },
  noMessage: {
    under: errors.invalid_state,
    values: { status: orderStatus },
    text: [
      'There is no message for an order that is {status}.',
      'Não há mensagem para um pedido que está {status}.',
      'No hay mensaje para un pedido que está {status}.',
    ],
  },
  owedBackAlready: {
    under: errors.invalid_state,
    text: [
      'A payment for this order is owed back already.',
      'Já há um pagamento deste pedido a devolver.',
      'Ya hay un pago de este pedido por devolver.',
    ],
  },
  ticketsFrozen: {
    under: errors.invalid_state,
    text: [
      'The tickets are frozen until the raffle is drawn or cancelled.',
      'Os bilhetes ficam congelados até a rifa ser sorteada ou cancelada.',
      'Los boletos quedan congelados hasta que la rifa se sortee o se cancele.',
    ],
  },
  refundSettled: {
    under: errors.invalid_state,
    text: [
      'The refund is settled already.',
      'Este reembolso já foi feito.',
      'Este reembolso ya se hizo.',
    ],
  },
  operatorAssigns: {
    under: errors.forbidden,
    text: [
      'Only the operator assigns this ticket.',
      'Só o operador atribui este chamado.',
      'Solo el operador asigna esta solicitud.',
    ],
  },
  cannotAnswer: {
    text: [
      'must be someone who can answer the ticket',
      'deve ser alguém que possa responder ao chamado',
      'debe ser alguien que pueda responder la solicitud',
    ],
  },
});
