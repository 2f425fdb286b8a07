import { Migration } from '@mikro-orm/migrations';

export class DeliveryStorage extends Migration {
  override up(): void {
    // With room on the page, claiming a delivery touches no index.
    this.addSql('alter table webhook_deliveries set (fillfactor = 50)');
  }
}
