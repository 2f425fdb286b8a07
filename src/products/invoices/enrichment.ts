import type { Enrichment } from '../../kernel/module.ts';
import { PAYER, Payer } from './people/payer.entity.ts';
import { holdPerson } from './people/payers.ts';

export const enrichment: Enrichment = {
  personKind: PAYER,
  async load(tx, data) {
    const { payer_id } = data as { payer_id: string };
    const payer = await holdPerson(tx, Payer, payer_id);
    if (!payer?.document) return null;
    const { id, document, email, name } = payer;
    return {
      personId: id,
      fields: { payer_document: document, payer_email: email, payer_name: name },
    };
  },
  // Raise the version with any change of meaning: owners accepted these words.
  agreement: {
    version: '2027-01',
    paragraphs: {
      pt: [
        'A escola autoriza o envio do nome, do CPF e do e-mail do pagador para este endereço, nos eventos invoice.paid e invoice.refunded. Dados de alunos nunca são enviados.',
        'A escola é a controladora desses dados. Ela declara ter base legal na LGPD para o envio, e que quem opera este endereço os usa só para conciliar pagamentos, os protege e os elimina quando ela pedir.',
        'Cada envio é registrado e aparece no relatório de acesso do pagador. Retirar o aceite, mudar o endereço ou apagar o pagador interrompe os envios na hora, mas não recolhe o que já foi enviado.',
      ],
      en: [
        "The school authorizes sending the payer's name, CPF and e-mail address to this URL, in the events invoice.paid and invoice.refunded. Students' data is never sent.",
        'The school is the controller of this data. It declares that it has a legal basis under the LGPD for sending it, and that whoever runs this URL uses it only to reconcile payments, protects it, and deletes it when the school asks.',
        "Each disclosure is logged, and appears in the payer's access report. Withdrawing, changing the URL or erasing the payer stops it at once, but does not recall what was sent.",
      ],
      es: [
        'La escuela autoriza enviar el nombre, el CPF y el correo del pagador a esta dirección, en los eventos invoice.paid e invoice.refunded. Los datos de alumnos nunca se envían.',
        'La escuela es la responsable de esos datos. Declara tener base legal en la LGPD para el envío, y que quien opera esta dirección los usa solo para conciliar pagos, los protege y los elimina cuando ella lo pida.',
        'Cada envío se registra y aparece en el informe de acceso del pagador. Retirar la aceptación, cambiar la dirección o borrar al pagador detiene los envíos de inmediato, pero no recupera lo ya enviado.',
      ],
    },
  },
};
