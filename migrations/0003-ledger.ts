import { Migration } from '@mikro-orm/migrations';

const APPEND_ONLY = `
create function refuse_change() returns trigger language plpgsql as $$
begin
  raise exception '% is append-only', tg_table_name;
end $$;

create trigger append_only before update or delete or truncate on money_movements
  for each statement execute function refuse_change()`;

const HOURLY_TOTALS = `
create function add_to_sales_hours() returns trigger language plpgsql as $$
begin
  insert into sales_hours as total
    (tenant_id, product, starts_at, account_id, currency, gross_cents, refunded_cents)
  select tenant_id, product, date_trunc('hour', created_at, 'UTC'), account_id, currency,
         coalesce(sum(amount_cents) filter (where kind = 'payment'), 0),
         coalesce(sum(amount_cents) filter (where kind = 'refund'), 0)
  from added group by 1, 2, 3, 4, 5 order by 1, 2, 3, 4, 5
  on conflict (tenant_id, product, starts_at, account_id, currency) do update
  set gross_cents = total.gross_cents + excluded.gross_cents,
      refunded_cents = total.refunded_cents + excluded.refunded_cents;
  return null;
end $$;

create trigger hourly_totals after insert on money_movements referencing new table as added
  for each statement execute function add_to_sales_hours()`;

export class Ledger extends Migration {
  override up(): void {
    this.addSql(APPEND_ONLY);
    this.addSql(HOURLY_TOTALS);
  }
}
