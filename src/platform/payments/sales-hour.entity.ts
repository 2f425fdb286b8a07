import { Entity } from '@mikro-orm/decorators/legacy';
import type { Instant } from '../../kernel/clock.ts';
import { Column } from '../../kernel/database/columns.ts';

/**
 * The ledger summed by hour, so that a report does not read every movement. A trigger on the
 * ledger is its only writer, so the two cannot drift apart.
 */
@Entity({ tableName: 'sales_hours' })
export class SalesHour {
  @Column.uuid({ primary: true })
  tenantId!: string;

  @Column.text({ primary: true })
  product!: string;

  @Column.instant({ primary: true })
  startsAt!: Instant;

  @Column.uuid({ primary: true })
  accountId!: string;

  @Column.text({ primary: true })
  currency!: string;

  @Column.bigint()
  grossCents!: number;

  @Column.bigint()
  refundedCents!: number;
}
