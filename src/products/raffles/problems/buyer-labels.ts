import type { Labels } from '../../../wording/dictionary.ts';

export const buyerLabels: Labels = {
  ageConfirmed: ['Age', 'Idade', 'Edad'],
  buyerEmail: ['E-mail', 'E-mail', 'Correo electrónico'],
  buyerName: ['Name', 'Nome', 'Nombre'],
  buyerPhone: ['Phone', 'Telefone', 'Teléfono'],
  raffleId: ['Raffle', 'Rifa', 'Rifa'],
  whatsappConsent: ['WhatsApp messages', 'Mensagens no WhatsApp', 'Mensajes por WhatsApp'],
};
