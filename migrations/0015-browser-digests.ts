import { Migration } from '@mikro-orm/migrations';

export class BrowserDigests extends Migration {
  override up(): void {
    this.addSql('alter table orders add column browser_digest text');
    this.addSql(`create index orders_browser_digest_index
      on orders (browser_digest) where browser_digest is not null`);
  }
}
