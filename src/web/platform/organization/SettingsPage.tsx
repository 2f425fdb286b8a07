import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FormValues } from '../../common/form-values.ts';
import { messages } from '../../common/language.ts';
import type { Send } from '../../common/sender.ts';
import { graphql } from '../../generated/dashboard/gql.ts';
import type { PaymentDetailsInput, UpdateTenantInput } from '../../generated/dashboard/graphql.ts';
import { announce } from '../../ui/actions.tsx';
import { Field, LongField, TimeZoneField } from '../../ui/fields.tsx';
import { Form } from '../../ui/Form.tsx';
import { Page, Section } from '../../ui/Page.tsx';
import { useData } from '../../ui/use-data.ts';
import { words } from '../../ui/words.ts';
import { titles } from '../titles.ts';
import { Connections } from './Connections.tsx';

const t = messages({
  payments: ['Payment details', 'Dados de pagamento', 'Datos de pago'],
  about: [
    'Buyers see Pix for orders in reais and SPEI for orders in pesos.',
    'Compradores veem o Pix em pedidos em reais e o SPEI em pedidos em pesos.',
    'Los compradores ven Pix en pedidos en reales y SPEI en pedidos en pesos.',
  ],
  pixKey: ['Pix key', 'Chave Pix', 'Llave Pix'],
  pixName: ['Pix recipient', 'Recebedor do Pix', 'Destinatario de Pix'],
  city: ['City', 'Cidade', 'Ciudad'],
  beneficiary: ['SPEI beneficiary', 'Favorecido do SPEI', 'Beneficiario de SPEI'],
  note: ['Other instructions', 'Outras instruções', 'Otras instrucciones'],
});

const SETTINGS = graphql(`
  query Settings {
    tenant {
      name
      timeZone
      paymentDetails {
        note
        pix {
          key
          name
          city
        }
        spei {
          clabe
          beneficiary
        }
      }
    }
  }
`);
const UPDATE = graphql(`
  mutation UpdateTenant($input: UpdateTenantInput!) {
    updateTenant(input: $input) {
      tenant {
        id
      }
    }
  }
`);

async function save(send: Send, input: UpdateTenantInput): Promise<void> {
  await send(UPDATE, { input });
  announce();
}

function readPaymentDetails(form: FormValues): PaymentDetailsInput {
  const read = (name: string): string => form.text(`paymentDetails.${name}`).trim();
  const pix = { key: read('pix.key'), name: read('pix.name'), city: read('pix.city') };
  const spei = { clabe: read('spei.clabe'), beneficiary: read('spei.beneficiary') };
  return {
    pix: Object.values(pix).some(Boolean) ? pix : null,
    spei: Object.values(spei).some(Boolean) ? spei : null,
    note: read('note') || null,
  };
}

export function SettingsPage(): ReactNode {
  const { name, timeZone, paymentDetails } = useData(SETTINGS, {}).tenant;
  const { pix, spei, note } = paymentDetails;
  return (
    <Page title={titles('settings')}>
      <Section title={words('organization')}>
        <Form
          label={words('save')}
          onSubmit={(send, form) =>
            save(send, { name: form.text('name'), timeZone: form.text('timeZone') })
          }
        >
          <SimpleGrid cols={{ sm: 2 }}>
            <Field name="name" label={words('name')} initial={name} required />
            <TimeZoneField initial={timeZone} />
          </SimpleGrid>
        </Form>
      </Section>
      <Section title={t('payments')} about={t('about')}>
        <Form
          label={words('save')}
          onSubmit={(send, form) => save(send, { paymentDetails: readPaymentDetails(form) })}
        >
          <SimpleGrid cols={{ sm: 3 }}>
            <Field name="paymentDetails.pix.key" label={t('pixKey')} initial={pix?.key} />
            <Field name="paymentDetails.pix.name" label={t('pixName')} initial={pix?.name} />
            <Field name="paymentDetails.pix.city" label={t('city')} initial={pix?.city} />
            <Field
              name="paymentDetails.spei.clabe"
              label="CLABE"
              inputMode="numeric"
              initial={spei?.clabe}
            />
            <Field
              name="paymentDetails.spei.beneficiary"
              label={t('beneficiary')}
              initial={spei?.beneficiary}
            />
          </SimpleGrid>
          <LongField name="paymentDetails.note" label={t('note')} initial={note} />
        </Form>
      </Section>
      <Connections />
    </Page>
  );
}
