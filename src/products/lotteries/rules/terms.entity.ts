import { Entity } from '@mikro-orm/decorators/legacy';
import { Column } from '../../../kernel/database/columns.ts';
import type { Terms } from './lotteries.ts';

/** Prices and tiers that the operator has added. They take the place of built-in ones of that day. */
@Entity({ tableName: 'lottery_terms' })
export class StoredTerms implements Terms {
  @Column.text({ primary: true })
  lottery!: string;

  @Column.date({ primary: true, fieldName: 'starts_on' })
  from!: string;

  @Column.integer()
  priceCents!: number;

  @Column.json()
  tiers!: Terms['tiers'];
}
