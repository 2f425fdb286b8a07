import { Entity } from '@mikro-orm/decorators/legacy';
import { Column } from '../../../kernel/database/columns.ts';
import { References } from '../../../kernel/database/references.ts';
import { Order } from '../orders/order.entity.ts';

/** The primary key is the guarantee that a number has one holder. */
@Entity({ tableName: 'held_numbers' })
export class HeldNumber {
  @Column.uuid({ primary: true })
  raffleId!: string;

  @Column.integer({ primary: true })
  number!: number;

  @Column.uuid()
  tenantId!: string;

  @References(() => Order)
  orderId!: string;
}
