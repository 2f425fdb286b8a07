import { messages } from '../../common/language.ts';

export const endpointStatus = messages({
  ACTIVE: ['Active', 'Ativo', 'Activo'],
  PENDING: ['Not verified', 'Não verificado', 'Sin verificar'],
  PAUSED: ['Paused', 'Pausado', 'En pausa'],
  DISABLED: ['Disabled', 'Desativado', 'Desactivado'],
  DELETED: ['Deleted', 'Excluído', 'Eliminado'],
});

export const deliveryStatus = messages({
  PENDING: ['Pending', 'Pendente', 'Pendiente'],
  DELIVERING: ['Delivering', 'Enviando', 'Enviando'],
  SUCCEEDED: ['Delivered', 'Entregue', 'Entregado'],
  FAILED: ['Failed', 'Falhou', 'Falló'],
  ABANDONED: ['Abandoned', 'Abandonado', 'Abandonado'],
  SKIPPED: ['Skipped', 'Ignorado', 'Omitido'],
});

export const webhookWords = messages({
  product: ['Product', 'Produto', 'Producto'],
  event: ['Event', 'Evento', 'Evento'],
  events: ['Events', 'Eventos', 'Eventos'],
  secret: ['Signing secret', 'Segredo de assinatura', 'Secreto de firma'],
  failures: ['Failures in a row', 'Falhas seguidas', 'Fallas seguidas'],
  rate: [
    'Most attempts a second',
    'Máximo de tentativas por segundo',
    'Máximo de intentos por segundo',
  ],
  attempts: ['Attempts', 'Tentativas', 'Intentos'],
  reason: ['Reason', 'Motivo', 'Motivo'],
  nextAttempt: ['Next attempt', 'Próxima tentativa', 'Próximo intento'],
});
