import { Migration } from '@mikro-orm/migrations';

const FAILED_REPORTS = `
alter table lottery_reports drop constraint lottery_reports_status_check;
alter table lottery_reports add constraint lottery_reports_status_check
  check (status in ('running', 'ready', 'failed'))`;

const ENDING_HOLDS = `
alter table raffles add column holds_ending text;
create index raffles_holds_ending_index on raffles (holds_ending) where holds_ending is not null`;

export class LongWork extends Migration {
  override up(): void {
    this.addSql(FAILED_REPORTS);
    this.addSql(ENDING_HOLDS);
  }
}
