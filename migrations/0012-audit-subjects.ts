import { Migration } from '@mikro-orm/migrations';

export class AuditSubjects extends Migration {
  override up(): void {
    this.addSql('alter table audit_entries add subject_type text null, add subject_name text null');
  }
}
