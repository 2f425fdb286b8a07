import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { hasCode, mutate, newIdempotencyKey, queryOf } from '../common/api.ts';
import { fieldProblem } from '../common/explain.ts';
import type { FormValues } from '../common/form-values.ts';
import { money } from '../common/format.ts';
import { messages } from '../common/language.ts';
import { graphql } from '../generated/buyer/gql.ts';
import type { Choice } from './NumberChoice.tsx';
import { NumberChoice } from './NumberChoice.tsx';
import { rememberOrder } from './own-orders.ts';
import { Field, Problem, submitting } from './parts.tsx';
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
  const [idempotencyKey, setIdempotencyKey] = useState(newIdempotencyKey);
  const quantity = choice.numbers ? choice.numbers.length : choice.quantity;
  const price = useQuery({
    ...queryOf(PRICE, { raffleId: raffle.id, quantity }),
    enabled: quantity > 0,
  });

  const reserve = useMutation({
    mutationFn: (form: FormValues) =>
      mutate(RESERVE, {
        input: {
          ...choice,
          raffleId: raffle.id,
          idempotencyKey,
          buyerName: form.text('buyerName'),
          buyerPhone: form.text('buyerPhone'),
          buyerEmail: form.optional('buyerEmail'),
          ageConfirmed: form.checked('ageConfirmed'),
          whatsappConsent: form.checked('whatsappConsent'),
        },
      }),
    onSuccess({ reserveAsBuyer: order }) {
      rememberOrder(raffle.id, order);
      location.assign(`/o/${order.token}`);
    },
    onError(error) {
      // Otherwise the key stays, so that a second tap or a lost reply makes no second order.
      if (hasCode(error, 'idempotency_key_reused')) setIdempotencyKey(newIdempotencyKey());
      if (hasCode(error, 'numbers_unavailable') && choice.numbers) {
        setChoice({
          numbers: choice.numbers.filter((number) => !error.details.numbers?.includes(number)),
        });
      }
    },
  });
  const { error } = reserve;
  const isOnField = ['buyerName', 'buyerPhone', 'buyerEmail'].some((name) =>
    fieldProblem(error, name),
  );

  return (
    <>
      <NumberChoice raffle={raffle} choice={choice} onChange={setChoice} />
      <form className="card" onSubmit={submitting(reserve.mutate)}>
        <h2>{t('title')}</h2>
        <Field label={t('name')} name="buyerName" autoComplete="name" required error={error} />
        <Field
          label={t('phone')}
          name="buyerPhone"
          type="tel"
          autoComplete="tel"
          required
          error={error}
        />
        <Field
          label={t('email')}
          name="buyerEmail"
          type="email"
          autoComplete="email"
          error={error}
        />
        <label className="check">
          <input type="checkbox" name="ageConfirmed" required />
          {t('adult')}
        </label>
        <label className="check">
          <input type="checkbox" name="whatsappConsent" />
          {t('whatsapp')}
        </label>
        <p className="muted">{t('privacy', { name: raffle.organizer })}</p>
        {!isOnField && <Problem error={error} />}
        <button className="button primary" disabled={quantity === 0 || reserve.isPending}>
          {t('reserve', { quantity })}
          {price.data && ` · ${money(price.data.publicPrice, raffle.currency)}`}
        </button>
      </form>
    </>
  );
}
