import { Migration } from '@mikro-orm/migrations';

export class KeyedRequests extends Migration {
  override up(): void {
    this.addSql(`
      create table keyed_requests (
        id text primary key,
        owner text not null,
        request_digest text not null,
        sealed_result text null,
        expires_at timestamptz(3) not null
      )`);
    this.addSql('create index keyed_requests_expires_at_index on keyed_requests (expires_at)');
    this.addSql(
      'create index keyed_requests_owner_index on keyed_requests (owner) where sealed_result is not null',
    );
  }
}
