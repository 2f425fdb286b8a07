import { Migration } from '@mikro-orm/migrations';

export class PersonalMessages extends Migration {
  override up(): void {
    this.addSql('create index support_messages_person_id_index on support_messages (person_id)');
  }
}
