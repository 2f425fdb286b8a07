import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { hasCode } from '../../common/api.ts';
import type { FormValues } from '../../common/form-values.ts';
import { money } from '../../common/format.ts';
import { messages } from '../../common/language.ts';
import { queryOf } from '../../common/queries.ts';
import type { Send } from '../../common/sender.ts';
import { leaveFor } from '../../common/sender.ts';
import { graphql } from '../../generated/buyer/gql.ts';
import { Field, Form } from '../forms.tsx';
import type { Choice } from './NumberChoice.tsx';
import { NumberChoice } from './NumberChoice.tsx';
import { rememberOrder } from './own-orders.ts';
import type { PublicRaffle } from './RafflePage.tsx';

const t = messages({
  title: ['Your details', 'Seus dados', 'Tus datos'],
  name: ['Full name', 'Nome completo', 'Nombre completo'],
  phone: ['Mobile phone', 'Celular com DDD', 'Celular a 10 dígitos'],
  email: ['E-mail (optional)', 'E-mail (opcional)', 'Correo (opcional)'],
  adult: ['I am 18 or older.', 'Tenho 18 anos ou mais.', 'Tengo 18 años o más.'],
  whatsapp: [
    'Send me messages about this order on WhatsApp.',
    'Quero receber mensagens sobre este pedido no WhatsApp.',
    'Quiero recibir mensajes sobre este pedido por WhatsApp.',
  ],
  privacy: [
    '{name} uses these details to run the raffle and to reach you if you win. Other buyers never see them.',
    '{name} usa estes dados para realizar a rifa e falar com você se ganhar. Outros compradores nunca os veem.',
    '{name} usa estos datos para realizar la rifa y avisarte si ganas. Otros compradores nunca los ven.',
  ],
  reserve: [
    '{quantity, plural, =0 {Choose your numbers} one {Reserve # number} other {Reserve # numbers}}',
    '{quantity, plural, =0 {Escolha seus números} one {Reservar # número} other {Reservar # números}}',
    '{quantity, plural, =0 {Elige tus números} one {Apartar # número} other {Apartar # números}}',
  ],
});

const PRICE = graphql(`
  query Price($raffleId: ID!, $quantity: Int!) {
    publicPrice(raffleId: $raffleId, quantity: $quantity)
  }
`);

const RESERVE = graphql(`
  mutation Reserve($input: ReserveNumbersInput!) {
    reserveAsBuyer(input: $input) {
      code
      token
    }
  }
`);

export function Reservation({ raffle }: { raffle: PublicRaffle }): ReactNode {
  const [choice, setChoice] = useState<Choice>({ quantity: 1 });
  const quantity = choice.numbers ? choice.numbers.length : choice.quantity;
  const price = useQuery({
    ...queryOf(PRICE, { raffleId: raffle.id, quantity }),
    enabled: quantity > 0,
  });
  const total = price.data ? ` · ${money(price.data.publicPrice, raffle.currency)}` : '';

  async function reserve(send: Send, form: FormValues): Promise<void> {
    const { reserveAsBuyer: order } = await send.keyedByInput(RESERVE, {
      input: {
        ...choice,
        raffleId: raffle.id,
        idempotencyKey: send.key,
        buyerName: form.text('buyerName'),
        buyerPhone: form.text('buyerPhone'),
        buyerEmail: form.optional('buyerEmail'),
        ageConfirmed: form.checked('ageConfirmed'),
        whatsappConsent: form.checked('whatsappConsent'),
      },
    });
    rememberOrder(raffle.id, order);
    await leaveFor(`/o/${order.token}`);
  }

  function dropTaken(error: unknown): void {
    if (!hasCode(error, 'numbers_unavailable') || !choice.numbers) return;
    setChoice({
      numbers: choice.numbers.filter((number) => !error.details.numbers?.includes(number)),
    });
  }

  return (
    <>
      <NumberChoice raffle={raffle} choice={choice} onChange={setChoice} />
      <Form
        primary
        className="card"
        label={t('reserve', { quantity }) + total}
        disabled={quantity === 0}
        fields={['buyerName', 'buyerPhone', 'buyerEmail']}
        onSubmit={reserve}
        onError={dropTaken}
      >
        <h2>{t('title')}</h2>
        <Field label={t('name')} name="buyerName" autoComplete="name" required />
        <Field label={t('phone')} name="buyerPhone" type="tel" autoComplete="tel" required />
        <Field label={t('email')} name="buyerEmail" type="email" autoComplete="email" />
        <label className="check">
          <input type="checkbox" name="ageConfirmed" required />
          {t('adult')}
        </label>
        <label className="check">
          <input type="checkbox" name="whatsappConsent" />
          {t('whatsapp')}
        </label>
        <p className="muted">{t('privacy', { name: raffle.organizer })}</p>
      </Form>
    </>
  );
}
