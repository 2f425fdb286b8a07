import { Entity } from '@mikro-orm/decorators/legacy';
import { Column } from '../../kernel/database/columns.ts';

/**
 * The recent uses of one limit, grouped by second. Only the `take_from_window` SQL function
 * writes it. The table is unlogged: a crash of PostgreSQL empties it, and nothing else does.
 */
@Entity({ tableName: 'rate_windows' })
export class RateWindow {
  @Column.text({ primary: true })
  subject!: string;

  /** When each group leaves the window, in epoch milliseconds, earliest first. */
  @Column.integers({ columnType: 'bigint[]' })
  expiries!: number[];

  @Column.integers()
  counts!: number[];
}
