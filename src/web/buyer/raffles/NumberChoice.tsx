import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { money, padded } from '../../common/format.ts';
import { messages } from '../../common/language.ts';
import type { NumberState } from '../../common/NumberGrid.tsx';
import { isWithin, NumberGrid, pageAround } from '../../common/NumberGrid.tsx';
import { queryOf } from '../../common/queries.ts';
import { graphql } from '../../generated/buyer/gql.ts';
import { Field, Problem } from '../forms.tsx';
import type { PublicRaffle } from './RafflePage.tsx';

const t = messages({
  title: ['Your numbers', 'Seus números', 'Tus números'],
  random: ['At random', 'Aleatórios', 'Al azar'],
  pick: ['Let me pick', 'Quero escolher', 'Quiero elegir'],
  left: [
    '{left, number} of {total, number} available',
    '{left, number} de {total, number} disponíveis',
    '{left, number} de {total, number} disponibles',
  ],
  howMany: ['How many', 'Quantos', 'Cuántos'],
  bundle: ['{quantity} for {price}', '{quantity} por {price}', '{quantity} por {price}'],
  remove: ['Remove {number}', 'Remover {number}', 'Quitar {number}'],
  most: [
    'You can reserve up to {most, number} at a time.',
    'Você pode reservar até {most, number} por vez.',
    'Puedes apartar hasta {most, number} a la vez.',
  ],
});

const AVAILABILITY = graphql(`
  query Availability($raffleId: ID!, $from: Int, $to: Int) {
    publicAvailability(raffleId: $raffleId, from: $from, to: $to) {
      available
      total
      taken {
        from
        to
      }
    }
  }
`);

const PAGE_SIZE = 100;

export type Choice =
  | { quantity: number; numbers?: never }
  | { numbers: number[]; quantity?: never };

interface Props {
  raffle: PublicRaffle;
  choice: Choice;
  onChange: (choice: Choice) => void;
}

export function NumberChoice({ raffle, choice, onChange }: Props): ReactNode {
  const [around, setAround] = useState(raffle.firstNumber);
  const page = pageAround(raffle, PAGE_SIZE, around);
  const query = useQuery({
    ...queryOf(AVAILABILITY, { raffleId: raffle.id, ...page }),
    placeholderData: keepPreviousData,
    refetchInterval: 30_000,
  });
  const availability = query.data?.publicAvailability;
  const chosen = choice.numbers ?? [];

  function stateOf(number: number): NumberState {
    if (chosen.includes(number)) return 'chosen';
    return isWithin(availability?.taken ?? [], number) ? 'taken' : 'free';
  }

  function toggle(number: number): void {
    const others = chosen.filter((each) => each !== number);
    onChange({ numbers: chosen.includes(number) ? others : [...others, number] });
  }

  return (
    <section className="card">
      <div className="row spread">
        <h2>{t('title')}</h2>
        {availability && (
          <span className="muted">
            {t('left', { left: availability.available, total: availability.total })}
          </span>
        )}
      </div>
      <div className="row">
        <button
          className="button"
          aria-pressed={!choice.numbers}
          onClick={() => onChange({ quantity: 1 })}
        >
          {t('random')}
        </button>
        <button
          className="button"
          aria-pressed={Boolean(choice.numbers)}
          onClick={() => onChange({ numbers: chosen })}
        >
          {t('pick')}
        </button>
      </div>
      <Problem error={query.error} />
      {choice.numbers ? (
        <NumberGrid
          raffle={raffle}
          page={page}
          stateOf={availability && !query.isPlaceholderData ? stateOf : undefined}
          pickable={chosen.length < raffle.maxPerOrder ? ['free', 'chosen'] : ['chosen']}
          onPick={toggle}
          onGoTo={setAround}
        />
      ) : (
        <Quantity raffle={raffle} choice={choice} onChange={onChange} />
      )}
      {chosen.length > 0 && (
        <div className="row">
          {chosen.map((number) => (
            <button
              key={number}
              className="button"
              aria-label={t('remove', { number: padded(number, raffle) })}
              onClick={() => toggle(number)}
            >
              {padded(number, raffle)} ×
            </button>
          ))}
        </div>
      )}
      <p className="muted">{t('most', { most: raffle.maxPerOrder })}</p>
    </section>
  );
}

function Quantity({ raffle, choice, onChange }: Props): ReactNode {
  const bundles = raffle.bundles.filter(({ quantity }) => quantity <= raffle.maxPerOrder);
  const setQuantity = (wanted: number): void =>
    onChange({ quantity: Math.min(wanted, raffle.maxPerOrder) });
  return (
    <>
      <Field
        label={t('howMany')}
        name="quantity"
        inputMode="numeric"
        value={choice.quantity || ''}
        onChange={({ target }) => setQuantity(Number(target.value.replaceAll(/\D/g, '')))}
      />
      {bundles.length > 0 && (
        <div className="row">
          {bundles.map(({ quantity, priceCents }) => (
            <button
              key={quantity}
              className="button"
              aria-pressed={choice.quantity === quantity}
              onClick={() => setQuantity(quantity)}
            >
              {t('bundle', { quantity, price: money(priceCents, raffle.currency) })}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
