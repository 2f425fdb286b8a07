import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { FormValues } from '../../../common/form-values.ts';
import { messages } from '../../../common/language.ts';
import type { Send } from '../../../common/sender.ts';
import { graphql } from '../../../generated/dashboard/gql.ts';
import { Dialog } from '../../../ui/actions.tsx';
import { CheckField, Field, NumberField } from '../../../ui/fields.tsx';
import { words } from '../../../ui/words.ts';

const t = messages({
  sell: ['Record a cash sale', 'Registrar venda em dinheiro', 'Registrar venta en efectivo'],
  another: [
    'Record another cash sale',
    'Registrar outra venda em dinheiro',
    'Registrar otra venta en efectivo',
  ],
  numbers: ['Chosen numbers', 'Números escolhidos', 'Números elegidos'],
  quantity: ['Or this many at random', 'Ou esta quantidade, ao acaso', 'O esta cantidad, al azar'],
  adult: [
    'The buyer is 18 or older',
    'O comprador tem 18 anos ou mais',
    'El comprador tiene 18 años o más',
  ],
  consent: [
    'The buyer agrees to WhatsApp messages',
    'O comprador aceita mensagens no WhatsApp',
    'El comprador acepta mensajes por WhatsApp',
  ],
});

const SELL = graphql(`
  mutation CashSale($input: ReserveNumbersInput!) {
    recordCashSale(input: $input) {
      order {
        id
      }
    }
  }
`);

interface Props {
  raffleId: string;
  isAnother?: boolean;
}

export function CashSale({ raffleId, isAnother }: Props): ReactNode {
  const navigate = useNavigate();
  async function sell(send: Send, form: FormValues): Promise<void> {
    const input = {
      raffleId,
      idempotencyKey: send.key,
      buyerName: form.text('buyerName'),
      buyerPhone: form.text('buyerPhone'),
      numbers: form.text('numbers').match(/\d+/g)?.map(Number),
      quantity: form.optionalNumber('quantity'),
      ageConfirmed: form.checked('ageConfirmed'),
      whatsappConsent: form.checked('whatsappConsent'),
    };
    await navigate(`/app/orders/${(await send(SELL, { input })).recordCashSale.order.id}`);
  }
  return (
    <Dialog primary label={t(isAnother ? 'another' : 'sell')} onSubmit={sell}>
      <Field name="buyerName" label={words('name')} required />
      <Field name="buyerPhone" type="tel" label={words('phone')} required />
      <Field
        name="numbers"
        label={t('numbers')}
        placeholder="7, 21, 340"
        pattern="[\d,; ]*"
        title={words('onlyNumbers')}
      />
      <NumberField name="quantity" label={t('quantity')} />
      <CheckField name="ageConfirmed" label={t('adult')} required />
      <CheckField name="whatsappConsent" label={t('consent')} />
    </Dialog>
  );
}
