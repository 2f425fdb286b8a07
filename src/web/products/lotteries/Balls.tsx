import type { ReactNode } from 'react';
import { locale } from '../../common/language.ts';
import { lotteryWords } from './words.ts';
import './balls.css';

export interface Played {
  numbers: number[];
  secondNumbers?: number[] | null;
  tickets?: string[] | null;
  columns?: number[][] | null;
  clovers?: number[] | null;
  month?: number | null;
  team?: string | null;
  mirror?: boolean;
}

export function monthName(month: number): string {
  return new Date(2000, month - 1).toLocaleDateString(locale, { month: 'long' });
}

/** A bet or a result. */
export function Balls({ of }: { of: Played }): ReactNode {
  const labels =
    of.tickets ?? of.columns?.map((digits) => digits.join('·')) ?? of.numbers.map(String);
  const extra = [
    of.clovers && `${lotteryWords('clovers')} ${of.clovers.join(', ')}`,
    of.month && monthName(of.month),
    of.team,
    of.mirror && lotteryWords('mirror'),
  ].find(Boolean);
  return (
    <div>
      <div className="balls">
        {labels.map((label, place) => (
          <span key={place}>{label}</span>
        ))}
        {extra && <em>{extra}</em>}
      </div>
      {of.secondNumbers && <Balls of={{ numbers: of.secondNumbers }} />}
    </div>
  );
}
