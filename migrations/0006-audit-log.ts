import { Migration } from '@mikro-orm/migrations';

export class AuditLog extends Migration {
  override up(): void {
    for (const table of ['audit_entries', 'pii_access_log']) {
      this.addSql(`
        create trigger append_only before update or delete or truncate on ${table}
        for each statement execute function refuse_change()`);
    }
  }
}
