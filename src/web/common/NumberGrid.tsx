import type { ReactNode } from 'react';
import { padded } from './format.ts';
import { messages } from './language.ts';
import './number-grid.css';

const t = messages({
  previous: ['Previous numbers', 'Números anteriores', 'Números anteriores'],
  next: ['Next numbers', 'Próximos números', 'Números siguientes'],
  goTo: ['Go to number', 'Ir para o número', 'Ir al número'],
  free: ['available', 'disponível', 'disponible'],
  chosen: ['chosen', 'escolhido', 'elegido'],
  taken: ['taken', 'indisponível', 'ocupado'],
  reserved: ['reserved', 'reservado', 'apartado'],
  sold: ['sold', 'vendido', 'vendido'],
});

export type NumberState = 'free' | 'chosen' | 'taken' | 'reserved' | 'sold';

export interface Numbering {
  firstNumber: number;
  numberCount: number;
  padding: number;
}

interface Range {
  from: number;
  to: number;
}

export function isWithin(ranges: Range[], number: number): boolean {
  return ranges.some(({ from, to }) => from <= number && number <= to);
}

/** The page of `size` numbers that holds this number, or the nearest one that exists. */
export function pageAround(
  { firstNumber, numberCount }: Numbering,
  size: number,
  number: number,
): Range {
  const position = Math.min(Math.max(number - firstNumber, 0), numberCount - 1);
  const from = firstNumber + position - (position % size);
  return { from, to: Math.min(from + size, firstNumber + numberCount) - 1 };
}

interface Props {
  raffle: Numbering;
  page: Range;
  /** Undefined while the page loads. */
  stateOf: ((number: number) => NumberState) | undefined;
  pickable: NumberState[];
  onPick: (number: number) => void;
  onGoTo: (number: number) => void;
}

/** Draws one page only, so a raffle of any size costs the same. */
export function NumberGrid({ raffle, page, stateOf, pickable, onPick, onGoTo }: Props): ReactNode {
  const numbers = Array.from({ length: page.to - page.from + 1 }, (_, index) => page.from + index);
  const last = raffle.firstNumber + raffle.numberCount - 1;
  return (
    <div className="number-grid" data-wide={raffle.padding > 4}>
      {numbers.length < raffle.numberCount && (
        <div className="pager">
          <button
            type="button"
            aria-label={t('previous')}
            disabled={page.from === raffle.firstNumber}
            onClick={() => onGoTo(page.from - 1)}
          >
            ←
          </button>
          <input
            inputMode="numeric"
            aria-label={t('goTo')}
            placeholder={t('goTo')}
            onChange={({ target }) => onGoTo(Number(target.value.replaceAll(/\D/g, '')))}
          />
          <button
            type="button"
            aria-label={t('next')}
            disabled={page.to === last}
            onClick={() => onGoTo(page.to + 1)}
          >
            →
          </button>
        </div>
      )}
      <div className="cells" aria-busy={!stateOf}>
        {numbers.map((number) => {
          const state = stateOf?.(number);
          const label = padded(number, raffle);
          return (
            <button
              key={number}
              type="button"
              data-state={state}
              aria-label={state && `${label} ${t(state)}`}
              disabled={!state || !pickable.includes(state)}
              onClick={() => onPick(number)}
            >
              {label}
            </button>
          );
        })}
      </div>
    </div>
  );
}
