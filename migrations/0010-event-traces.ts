import { Migration } from '@mikro-orm/migrations';

export class EventTraces extends Migration {
  override up(): void {
    this.addSql('alter table events add trace_parent text null');
  }
}
