import { Entity } from '@mikro-orm/decorators/legacy';
import { Column } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { Raffle } from '../raffles/raffle.entity.ts';

/** A bit for each of 4,096 numbers, set while an order holds it. An index over `held_numbers`. */
@Entity({ tableName: 'number_blocks' })
export class NumberBlock {
  @References(() => Raffle, { primary: true })
  raffleId!: string;

  @Column.integer({ primary: true })
  block!: number;

  @Column.uuid()
  tenantId!: string;

  @Column.bytes()
  bitmap!: Buffer;
}
