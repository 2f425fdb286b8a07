import { messages } from '../../../common/language.ts';

export const supportWords = messages({
  subject: ['Subject', 'Assunto', 'Asunto'],
  message: ['Message', 'Mensagem', 'Mensaje'],
  topic: ['Topic', 'Tema', 'Tema'],
  priority: ['Priority', 'Prioridade', 'Prioridad'],
  assignee: ['Assignee', 'Responsável', 'Responsable'],
  from: ['From', 'De', 'De'],
  reply: ['Reply', 'Responder', 'Responder'],
  askOperator: ['Ask the operator', 'Falar com o operador', 'Escribir al operador'],
  BUYER: ['Buyer', 'Comprador', 'Comprador'],
  ORGANIZATION: ['Organization', 'Organização', 'Organización'],
  OPERATOR: ['Operator', 'Operador', 'Operador'],
  LOW: ['Low', 'Baixa', 'Baja'],
  NORMAL: ['Normal', 'Normal', 'Normal'],
  HIGH: ['High', 'Alta', 'Alta'],
  URGENT: ['Urgent', 'Urgente', 'Urgente'],
});

export const TICKET_STATUSES = ['OPEN', 'IN_PROGRESS', 'WAITING', 'RESOLVED', 'CLOSED'] as const;
export const PRIORITIES = ['LOW', 'NORMAL', 'HIGH', 'URGENT'] as const;
