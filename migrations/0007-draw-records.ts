import { Migration } from '@mikro-orm/migrations';

const DRAWS_ONLY_ADVANCE = `
create trigger append_only before update or delete or truncate on frozen_tickets
  for each statement execute function refuse_change();

create trigger kept before delete or truncate on draws
  for each statement execute function refuse_change();

create trigger not_rewritten before update on draws for each row
  when (old.published_at is not null
    or (old.contest, old.commitment) is distinct from (new.contest, new.commitment)
    or old.executed_at is not null and (old.result, old.winners) is distinct from (new.result, new.winners))
  execute function refuse_change()`;

export class DrawRecords extends Migration {
  override up(): void {
    this.addSql(DRAWS_ONLY_ADVANCE);
  }
}
