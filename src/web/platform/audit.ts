import { fieldLabel } from '../common/explain.ts';
import { messages } from '../common/language.ts';
import { paymentMethod } from '../common/payment-words.ts';
import type { AuditDetails } from '../ui/audit-words.ts';
import { auditWords, pageIn, worded } from '../ui/audit-words.ts';
import { words } from '../ui/words.ts';
import { roleName, ROLES } from './organization/roles.ts';

const t = messages({
  role: ['role: {role}', 'papel: {role}', 'rol: {role}'],
  on: ['turned on', 'ligada', 'activado'],
  off: ['turned off', 'desligada', 'desactivado'],
  suspended: ['suspended', 'suspensa', 'suspendida'],
  active: ['not suspended', 'não suspensa', 'no suspendida'],
  restricted: ['billing restricted', 'cobrança restrita', 'facturación restringida'],
  unchanged: ['saved as they were', 'salvas como estavam', 'guardados como estaban'],
  payments: ['payment details', 'dados de pagamento', 'datos de pago'],
});

const role = (details: AuditDetails): unknown[] => [
  worded(details.role, ROLES, (value) => t('role', { role: roleName(value) })),
];
const gateway = (details: AuditDetails): unknown[] => [
  worded(details.gateway, ['STRIPE', 'MERCADO_PAGO'], paymentMethod),
];

function changedSettings({ changed, paymentDetails }: AuditDetails): unknown[] {
  // An old entry tells only which form was saved.
  if (!Array.isArray(changed)) return [paymentDetails && t('payments')];
  return changed.length > 0 ? changed.map(String).map(fieldLabel) : [t('unchanged')];
}

export const audit = auditWords({
  sentences: {
    acceptDataAgreement: [
      'agreed to send personal data to the endpoint{subject}',
      'aceitou enviar dados pessoais ao endpoint{subject}',
      'aceptó enviar datos personales al endpoint{subject}',
    ],
    acceptInvitation: [
      'joined with the invitation to{subject}',
      'entrou na equipe com o convite para{subject}',
      'se unió al equipo con la invitación para{subject}',
    ],
    activateWebhookSecret: [
      'activated the new secret of the endpoint{subject}',
      'ativou o novo segredo do endpoint{subject}',
      'activó el nuevo secreto del endpoint{subject}',
    ],
    administerTenant: [
      'changed the terms of the organization{subject}',
      'alterou as condições da organização{subject}',
      'cambió las condiciones de la organización{subject}',
    ],
    changeMemberRole: [
      'changed the role of the member{subject}',
      'mudou o papel do membro{subject}',
      'cambió el rol del miembro{subject}',
    ],
    changePassword: ['changed their password', 'trocou a própria senha', 'cambió su contraseña'],
    completeSetup: ['set Kermes up', 'configurou o Kermes', 'configuró Kermes'],
    connectGateway: [
      'connected a payment gateway',
      'conectou um gateway de pagamento',
      'conectó una pasarela de pago',
    ],
    connectWhatsApp: ['connected WhatsApp', 'conectou o WhatsApp', 'conectó WhatsApp'],
    createApiKey: [
      'created the API key{subject}',
      'criou a chave de API{subject}',
      'creó la llave de API{subject}',
    ],
    createTenant: [
      'created the organization{subject}',
      'criou a organização{subject}',
      'creó la organización{subject}',
    ],
    createUpload: [
      'started to upload a file',
      'começou a enviar um arquivo',
      'empezó a subir un archivo',
    ],
    createWebhookEndpoint: [
      'added the endpoint{subject}',
      'adicionou o endpoint{subject}',
      'agregó el endpoint{subject}',
    ],
    deleteWebhookEndpoint: [
      'deleted the endpoint{subject}',
      'excluiu o endpoint{subject}',
      'eliminó el endpoint{subject}',
    ],
    disconnectGateway: [
      'disconnected a payment gateway',
      'desconectou um gateway de pagamento',
      'desconectó una pasarela de pago',
    ],
    disconnectWhatsApp: ['disconnected WhatsApp', 'desconectou o WhatsApp', 'desconectó WhatsApp'],
    inviteMember: [
      'invited the member{subject}',
      'convidou o membro{subject}',
      'invitó al miembro{subject}',
    ],
    markNotificationRead: [
      'marked a notification as read',
      'marcou uma notificação como lida',
      'marcó una notificación como leída',
    ],
    pauseWebhookEndpoint: [
      'paused the endpoint{subject}',
      'pausou o endpoint{subject}',
      'pausó el endpoint{subject}',
    ],
    recoverWebhookEndpoint: [
      'resent the events missed by the endpoint{subject}',
      'reenviou os eventos perdidos pelo endpoint{subject}',
      'reenvió los eventos que perdió el endpoint{subject}',
    ],
    removeMember: [
      'removed the member{subject}',
      'removeu o membro{subject}',
      'quitó al miembro{subject}',
    ],
    requestPasswordReset: [
      'asked for a link to reset a password',
      'pediu um link para redefinir a senha',
      'pidió un enlace para restablecer la contraseña',
    ],
    resendEvent: [
      'resent the event{subject}',
      'reenviou o evento{subject}',
      'reenvió el evento{subject}',
    ],
    resendWebhookDelivery: [
      'resent the delivery{subject}',
      'reenviou a entrega{subject}',
      'reenvió la entrega{subject}',
    ],
    resetPassword: [
      'reset a password{subject}',
      'redefiniu uma senha{subject}',
      'restableció una contraseña{subject}',
    ],
    resumeWebhookEndpoint: [
      'resumed the endpoint{subject}',
      'retomou o endpoint{subject}',
      'reanudó el endpoint{subject}',
    ],
    revokeApiKey: [
      'revoked the API key{subject}',
      'revogou a chave de API{subject}',
      'revocó la llave de API{subject}',
    ],
    rotateApiKey: [
      'rotated the API key{subject}',
      'trocou a chave de API{subject}',
      'rotó la llave de API{subject}',
    ],
    rotateWebhookSecret: [
      'rotated the secret of the endpoint{subject}',
      'trocou o segredo do endpoint{subject}',
      'rotó el secreto del endpoint{subject}',
    ],
    savePlan: ['saved the plan{subject}', 'salvou o plano{subject}', 'guardó el plan{subject}'],
    sendTestEvent: [
      'sent a test event{subject}',
      'enviou um evento de teste{subject}',
      'envió un evento de prueba{subject}',
    ],
    setMaintenance: [
      'changed maintenance mode',
      'alterou a manutenção',
      'cambió el modo de mantenimiento',
    ],
    signIn: ['signed in', 'entrou', 'inició sesión'],
    signOut: ['signed out', 'saiu', 'cerró sesión'],
    switchTenant: ['switched organization', 'trocou de organização', 'cambió de organización'],
    updateTenant: [
      'changed the settings of the organization{subject}',
      'alterou as configurações da organização{subject}',
      'cambió los ajustes de la organización{subject}',
    ],
    updateWebhookEndpoint: [
      'edited the endpoint{subject}',
      'editou o endpoint{subject}',
      'editó el endpoint{subject}',
    ],
    verifyWebhookEndpoint: [
      'sent a ping to verify an endpoint',
      'enviou um ping para verificar um endpoint',
      'envió un ping para verificar un endpoint',
    ],
    withdrawDataAgreement: [
      'stopped sending personal data to the endpoint{subject}',
      'parou de enviar dados pessoais ao endpoint{subject}',
      'dejó de enviar datos personales al endpoint{subject}',
    ],
  },
  unlisted: ['createUpload'],
  pages: {
    ApiKey: () => 'api',
    Member: () => 'team',
    Tenant: () => 'settings',
    WebhookDelivery: (id) => pageIn('webhooks/deliveries', id),
    WebhookEndpoint: (id) => pageIn('webhooks', id),
  },
  notes: {
    acceptInvitation: role,
    administerTenant: ({ plan, suspended, billingRestricted }) => [
      typeof plan === 'string' && `${words('plan')}: ${plan}`,
      typeof suspended === 'boolean' && t(suspended ? 'suspended' : 'active'),
      billingRestricted && t('restricted'),
    ],
    changeMemberRole: role,
    connectGateway: gateway,
    disconnectGateway: gateway,
    inviteMember: role,
    setMaintenance: ({ on }) => [t(on ? 'on' : 'off')],
    updateTenant: changedSettings,
  },
});
