import { Entity } from '@mikro-orm/decorators/legacy';
import { Column } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { Raffle } from '../raffles/raffle.entity.ts';

/** How much of a raffle is taken. Only `NumberPool` writes it, under the raffle's lock. */
@Entity({ tableName: 'number_stocks' })
export class NumberStock {
  @References(() => Raffle, { primary: true })
  raffleId!: string;

  @Column.uuid()
  tenantId!: string;

  @Column.integer()
  taken!: number;

  /** The part of `taken` that is paid. */
  @Column.integer()
  sold!: number;

  /** Little-endian 16-bit counts, one for each block. Empty until the first order. */
  @Column.bytes({ lazy: true })
  takenPerBlock!: Buffer;
}
