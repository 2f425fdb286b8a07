import { Migration } from '@mikro-orm/migrations';

const TABLES = `
create table api_keys (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  name text not null,
  surface text not null,
  prefix text not null,
  digest text not null,
  previous_digest text,
  grace_ends_at timestamptz(3),
  scopes text[] not null,
  rate_limit_per_minute int,
  expires_at timestamptz(3),
  revoked_at timestamptz(3),
  last_used_at timestamptz(3),
  primary key (id, tenant_id)
);
alter table api_keys add constraint api_keys_digest_unique unique (digest);
alter table api_keys add constraint api_keys_previous_digest_unique unique (previous_digest);
create index api_keys_tenant_id_created_at_id_index on api_keys (tenant_id, created_at, id);

create table audit_entries (
  id uuid not null,
  tenant_id uuid,
  user_id uuid,
  by_operator boolean not null,
  action text not null,
  subject_id text,
  details jsonb not null,
  request_id text,
  created_at timestamptz(3) not null,
  primary key (id)
);
create index audit_entries_created_at_id_index on audit_entries (created_at, id) where by_operator;
create index audit_entries_tenant_id_created_at_id_index
  on audit_entries (tenant_id, created_at, id);

create table buyers (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  phone text,
  primary key (id, tenant_id)
);
alter table buyers add constraint buyers_phone_tenant_id_unique unique (phone, tenant_id);

create table checkouts (
  subject_id uuid not null,
  gateway text not null,
  tenant_id uuid not null,
  url text not null,
  expires_at timestamptz(3) not null,
  primary key (subject_id, gateway)
);

create table daily_usage (
  tenant_id uuid not null,
  day date not null,
  events int not null,
  events_before int not null,
  primary key (tenant_id, day)
);

create table data_keys (
  purpose text not null,
  version int not null,
  salt text not null,
  wrapped text not null,
  primary key (purpose, version)
);

create table draws (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  raffle_id uuid not null,
  attempt int not null,
  method text not null,
  contest jsonb not null,
  commitment text not null,
  sold_pct double precision not null,
  result text[],
  winners jsonb not null,
  winning_number int,
  unsold boolean not null,
  void_reason text,
  executed_at timestamptz(3),
  published_at timestamptz(3),
  primary key (id, tenant_id)
);
alter table draws add constraint draws_raffle_id_attempt_unique unique (raffle_id, attempt);

create table events (
  id text not null,
  tenant_id uuid not null,
  product text not null,
  type text not null,
  body text not null,
  is_test boolean not null,
  position bigint not null,
  created_at timestamptz(3) not null,
  primary key (id, tenant_id)
);
create index events_tenant_id_position_index on events (tenant_id, position);
create index events_tenant_id_created_at_id_index on events (tenant_id, created_at, id);

create table feed_starts (
  tenant_id uuid not null,
  pruned_through bigint not null,
  primary key (tenant_id)
);

create table frozen_tickets (
  raffle_id uuid not null,
  tenant_id uuid not null,
  count int not null,
  sha256 text not null,
  packed text not null,
  primary key (raffle_id)
);

create table held_numbers (
  raffle_id uuid not null,
  number int not null,
  tenant_id uuid not null,
  order_id uuid not null,
  primary key (raffle_id, number)
);

create table members (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  user_id uuid not null,
  role text not null,
  primary key (id, tenant_id)
);
create index members_tenant_id_created_at_id_index on members (tenant_id, created_at, id);
alter table members add constraint members_user_id_tenant_id_unique unique (user_id, tenant_id);

create table money_movements (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  product text not null,
  account_id uuid not null,
  subject_id uuid not null,
  kind text not null,
  amount_cents bigint not null,
  currency text not null,
  method text not null,
  external_id text,
  recorded_by uuid,
  primary key (id, tenant_id)
);
create index money_movements_subject_id_index on money_movements (subject_id);
create index money_movements_tenant_id_created_at_index on money_movements (tenant_id, created_at);
create unique index money_movements_counted_once
  on money_movements (external_id, method, tenant_id) where external_id is not null;

create table notifications (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  kind text not null,
  subject_id uuid not null,
  title text not null,
  text text not null,
  emailed_at timestamptz(3),
  read_at timestamptz(3),
  primary key (id, tenant_id)
);
create index notifications_tenant_id_created_at_id_index
  on notifications (tenant_id, created_at, id);

create table number_blocks (
  raffle_id uuid not null,
  block int not null,
  tenant_id uuid not null,
  bitmap bytea not null,
  primary key (raffle_id, block)
);

create table number_stocks (
  raffle_id uuid not null,
  tenant_id uuid not null,
  taken int not null,
  sold int not null,
  taken_per_block bytea not null,
  primary key (raffle_id)
);

create table one_time_links (
  id text not null,
  purpose text not null,
  tenant_id uuid,
  email text,
  role text,
  expires_at timestamptz(3) not null,
  primary key (id)
);

create table orders (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  code text not null,
  raffle_id uuid not null,
  status text not null,
  qty int not null,
  numbers int[] not null,
  total_cents bigint not null,
  currency text not null,
  channel text not null,
  external_ref text,
  buyer_id uuid not null,
  buyer_name text not null,
  buyer_email text,
  buyer_phone text not null,
  whatsapp_consent boolean not null,
  age_confirmed boolean not null,
  idempotency_key text,
  request_digest text,
  visitor_digest text,
  expires_at timestamptz(3),
  paid_at timestamptz(3),
  cancelled_at timestamptz(3),
  updated_at timestamptz(3) not null,
  primary key (id, tenant_id)
);
create index orders_visitor_digest_index
  on orders (visitor_digest) where visitor_digest is not null;
create index orders_expires_at_index on orders (expires_at) where status = 'pending';
create index orders_buyer_id_raffle_id_index on orders (buyer_id, raffle_id);
create index orders_tenant_id_updated_at_index on orders (tenant_id, updated_at);
create index orders_raffle_id_status_created_at_id_index
  on orders (raffle_id, status, created_at, id);
create index orders_raffle_id_created_at_id_index on orders (raffle_id, created_at, id);
create index orders_tenant_id_status_created_at_id_index
  on orders (tenant_id, status, created_at, id);
create index orders_tenant_id_created_at_id_index on orders (tenant_id, created_at, id);
alter table orders add constraint orders_idempotency_key_tenant_id_unique
  unique (idempotency_key, tenant_id);
alter table orders add constraint orders_code_tenant_id_unique unique (code, tenant_id);

create table pii_access_log (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  person_kind text not null,
  person_id uuid not null,
  actor_kind text not null,
  actor_id uuid,
  via text not null,
  request_id text,
  primary key (id, tenant_id)
);
create index pii_access_log_person_id_created_at_id_index
  on pii_access_log (person_id, created_at, id);
create index pii_access_log_tenant_id_created_at_id_index
  on pii_access_log (tenant_id, created_at, id);

create table plans (
  id uuid not null,
  name text not null,
  api_access boolean not null,
  requests_per_minute int,
  active_keys int,
  endpoints int,
  events_per_day int,
  primary key (id)
);
alter table plans add constraint plans_name_unique unique (name);

create table platform_flags (
  name text not null,
  primary key (name)
);

create table raffles (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  title text not null,
  description text,
  rules_text text,
  permit_number text,
  image_id uuid,
  prizes jsonb not null,
  status text not null,
  country text not null,
  time_zone text not null,
  currency text not null,
  price_cents bigint not null,
  bundles jsonb not null,
  first_number int not null,
  number_count int not null,
  padding int not null,
  hold_minutes int not null,
  max_per_order int not null,
  max_per_buyer int,
  minimum_sold_pct int not null,
  contest jsonb,
  draw_rule jsonb not null,
  payment_note text,
  closes_at timestamptz(3),
  published_at timestamptz(3),
  closed_at timestamptz(3),
  primary key (id, tenant_id)
);
create index raffles_closes_at_index on raffles (closes_at) where closed_at is null;
create index raffles_tenant_id_created_at_id_index on raffles (tenant_id, created_at, id);

create table rate_windows (
  subject text not null,
  expiries bigint[] not null,
  counts int[] not null,
  primary key (subject)
);

create table refunds_owed (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  raffle_id uuid not null,
  order_id uuid not null,
  reason text not null,
  amount_cents bigint not null,
  currency text not null,
  settled_at timestamptz(3),
  primary key (id, tenant_id)
);
create index refunds_owed_order_id_index on refunds_owed (order_id);
create index refunds_owed_tenant_id_created_at_id_index
  on refunds_owed (tenant_id, created_at, id) where settled_at is null;

create table sales_hours (
  tenant_id uuid not null,
  product text not null,
  starts_at timestamptz(3) not null,
  account_id uuid not null,
  currency text not null,
  gross_cents bigint not null,
  refunded_cents bigint not null,
  primary key (tenant_id, product, starts_at, account_id, currency)
);

create table sales_imports (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  raffle_id uuid not null,
  upload_id uuid not null,
  dry_run boolean not null,
  date_order text,
  status text not null,
  written int not null,
  summary jsonb,
  problems jsonb not null,
  primary key (id, tenant_id)
);

create table sessions (
  id text not null,
  user_id uuid not null,
  tenant_id uuid,
  expires_at timestamptz(3) not null,
  primary key (id)
);
create index sessions_user_id_index on sessions (user_id);

create table support_messages (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  ticket_id uuid not null,
  author text not null,
  person_id uuid,
  body text not null,
  primary key (id, tenant_id)
);
create index support_messages_ticket_id_index on support_messages (ticket_id);

create table support_tickets (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  serial int not null,
  scope text not null,
  status text not null,
  priority text not null,
  category text not null,
  subject text not null,
  assignee_id uuid,
  order_id uuid,
  person_id uuid,
  updated_at timestamptz(3) not null,
  primary key (id, tenant_id)
);
create index support_tickets_person_id_index on support_tickets (person_id);
create index support_tickets_order_id_index on support_tickets (order_id);
create index support_tickets_created_at_id_index
  on support_tickets (created_at, id) where scope = 'org_platform';
create index support_tickets_tenant_id_created_at_id_index
  on support_tickets (tenant_id, created_at, id);
alter table support_tickets add constraint support_tickets_tenant_id_serial_unique
  unique (tenant_id, serial);

create table tenants (
  id uuid not null,
  name text not null,
  country text not null,
  time_zone text not null,
  products text[] not null,
  plan_id uuid not null,
  suspended boolean not null,
  billing_restricted boolean not null,
  payment_details jsonb not null,
  credentials jsonb not null,
  created_at timestamptz(3) not null,
  primary key (id)
);

create table tickets (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  raffle_id uuid not null,
  order_id uuid not null,
  number int not null,
  code text not null,
  primary key (id, tenant_id)
);
create index tickets_order_id_index on tickets (order_id);
alter table tickets add constraint tickets_code_raffle_id_unique unique (code, raffle_id);
alter table tickets add constraint tickets_raffle_id_number_unique unique (raffle_id, number);

create table uploads (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  content bytea not null,
  image_type text,
  primary key (id, tenant_id)
);
create index uploads_created_at_index on uploads (created_at) where image_type is null;

create table users (
  id uuid not null,
  email text not null,
  name text not null,
  password_hash text not null,
  is_operator boolean not null,
  created_at timestamptz(3) not null,
  primary key (id)
);
alter table users add constraint users_email_unique unique (email);

create table webhook_attempts (
  delivery_id uuid not null,
  claim int not null,
  tenant_id uuid not null,
  cycle int not null,
  number int not null,
  started_at timestamptz(3) not null,
  duration_ms int not null,
  url text not null,
  header_lines text not null,
  response_status int,
  response_excerpt text,
  error text,
  primary key (delivery_id, claim)
);

create table webhook_deliveries (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  endpoint_id uuid not null,
  event_id text not null,
  event_type text not null,
  status text not null,
  reason text,
  cycle int not null,
  cycle_started_at timestamptz(3) not null,
  attempt_count int not null,
  queued_resends int not null,
  due_at timestamptz(3),
  claims int not null,
  claimed_until timestamptz(3),
  primary key (id, tenant_id)
);
create index webhook_deliveries_reason_index
  on webhook_deliveries (endpoint_id, created_at, id) where reason is not null;
create index webhook_deliveries_due_index
  on webhook_deliveries (endpoint_id, due_at) where due_at is not null;
create index webhook_deliveries_endpoint_id_created_at_id_index
  on webhook_deliveries (endpoint_id, created_at, id);
alter table webhook_deliveries add constraint webhook_deliveries_event_id_endpoint_id_unique
  unique (event_id, endpoint_id);

create table webhook_endpoints (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  product text not null,
  name text,
  url text not null,
  event_types text[] not null,
  status text not null,
  rate_limit_per_second int,
  secret text not null,
  previous_secret text,
  grace_ends_at timestamptz(3),
  consecutive_failures int not null,
  failure_round int not null,
  next_probe_at timestamptz(3),
  verified_at timestamptz(3),
  ping_delivery_id uuid,
  missed_since timestamptz(3),
  primary key (id, tenant_id)
);
create index webhook_endpoints_tenant_id_created_at_id_index
  on webhook_endpoints (tenant_id, created_at, id);

create table webhook_recoveries (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  endpoint_id uuid not null,
  since timestamptz(3) not null,
  status text not null,
  total int,
  examined int not null,
  queued int not null,
  over_limit int not null,
  reached_at timestamptz(3) not null,
  reached_id text not null,
  primary key (id, tenant_id)
);
create index webhook_recoveries_endpoint_id_created_at_index
  on webhook_recoveries (endpoint_id, created_at);

create table whatsapp_messages (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  product text not null,
  template text not null,
  subject_id uuid not null,
  person_id uuid not null,
  status text not null,
  error text,
  tries int not null,
  primary key (id, tenant_id)
);
create index whatsapp_messages_person_id_index on whatsapp_messages (person_id);
create index whatsapp_messages_subject_id_index on whatsapp_messages (subject_id);

alter table api_keys add constraint api_keys_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);

alter table audit_entries add constraint audit_entries_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);
alter table audit_entries add constraint audit_entries_user_id_foreign
  foreign key (user_id) references users (id);

alter table buyers add constraint buyers_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);

alter table checkouts add constraint checkouts_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);

alter table daily_usage add constraint daily_usage_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);

alter table draws add constraint draws_raffle_id_foreign
  foreign key (raffle_id, tenant_id) references raffles (id, tenant_id);
alter table draws add constraint draws_method_check
  check (method in ('verifiable_random', 'national_lottery'));

alter table events add constraint events_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);

alter table feed_starts add constraint feed_starts_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);

alter table frozen_tickets add constraint frozen_tickets_raffle_id_foreign
  foreign key (raffle_id, tenant_id) references raffles (id, tenant_id);

alter table held_numbers add constraint held_numbers_order_id_foreign
  foreign key (order_id, tenant_id) references orders (id, tenant_id);

alter table members add constraint members_user_id_foreign
  foreign key (user_id) references users (id);
alter table members add constraint members_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);
alter table members add constraint members_role_check check (role in ('viewer', 'staff', 'owner'));

alter table money_movements add constraint money_movements_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);
alter table money_movements add constraint money_movements_amount_check check (amount_cents > 0);
alter table money_movements add constraint money_movements_kind_check
  check (kind in ('payment', 'refund'));
alter table money_movements add constraint money_movements_method_check
  check (method in ('manual', 'cash', 'import', 'mercado_pago', 'stripe'));

alter table notifications add constraint notifications_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);

alter table number_blocks add constraint number_blocks_raffle_id_foreign
  foreign key (raffle_id, tenant_id) references raffles (id, tenant_id);

alter table number_stocks add constraint number_stocks_raffle_id_foreign
  foreign key (raffle_id, tenant_id) references raffles (id, tenant_id);

alter table one_time_links add constraint one_time_links_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);
alter table one_time_links add constraint one_time_links_role_check
  check (role in ('viewer', 'staff', 'owner'));

alter table orders add constraint orders_raffle_id_foreign
  foreign key (raffle_id, tenant_id) references raffles (id, tenant_id);
alter table orders add constraint orders_buyer_id_foreign
  foreign key (buyer_id, tenant_id) references buyers (id, tenant_id);
alter table orders add constraint orders_status_check
  check (status in ('pending', 'paid', 'expired', 'cancelled', 'refunded'));
alter table orders add constraint orders_channel_check
  check (channel in ('api', 'dashboard', 'web', 'import'));

alter table pii_access_log add constraint pii_access_log_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);

alter table raffles add constraint raffles_image_id_foreign
  foreign key (image_id, tenant_id) references uploads (id, tenant_id);
alter table raffles add constraint raffles_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);
alter table raffles add constraint raffles_status_check
  check (status in ('draft', 'open', 'paused', 'closed', 'drawn', 'cancelled'));
alter table raffles add constraint raffles_country_check check (country in ('BR', 'MX'));

alter table refunds_owed add constraint refunds_owed_order_id_foreign
  foreign key (order_id, tenant_id) references orders (id, tenant_id);
alter table refunds_owed add constraint refunds_owed_reason_check
  check (reason in ('late_payment', 'duplicate_payment', 'wrong_amount', 'raffle_cancelled'));

alter table sales_imports add constraint sales_imports_raffle_id_foreign
  foreign key (raffle_id, tenant_id) references raffles (id, tenant_id);
alter table sales_imports add constraint sales_imports_date_order_check
  check (date_order in ('day_first', 'month_first'));
alter table sales_imports add constraint sales_imports_status_check
  check (status in ('running', 'succeeded', 'failed'));

alter table sessions add constraint sessions_user_id_foreign
  foreign key (user_id) references users (id);
alter table sessions add constraint sessions_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);

alter table support_messages add constraint support_messages_ticket_id_foreign
  foreign key (ticket_id, tenant_id) references support_tickets (id, tenant_id);
alter table support_messages add constraint support_messages_author_check
  check (author in ('buyer', 'organization', 'operator'));

alter table support_tickets add constraint support_tickets_assignee_id_foreign
  foreign key (assignee_id) references users (id);
alter table support_tickets add constraint support_tickets_order_id_foreign
  foreign key (order_id, tenant_id) references orders (id, tenant_id);
alter table support_tickets add constraint support_tickets_person_id_foreign
  foreign key (person_id, tenant_id) references buyers (id, tenant_id);
alter table support_tickets add constraint support_tickets_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);
alter table support_tickets add constraint support_tickets_scope_check
  check (scope in ('buyer_org', 'org_platform'));
alter table support_tickets add constraint support_tickets_status_check
  check (status in ('open', 'in_progress', 'waiting', 'resolved', 'closed'));
alter table support_tickets add constraint support_tickets_priority_check
  check (priority in ('low', 'normal', 'high', 'urgent'));
alter table support_tickets add constraint support_tickets_category_check
  check (category in ('buyer_payment', 'buyer_tickets', 'buyer_prize', 'privacy', 'billing',
    'technical', 'other'));

alter table tenants add constraint tenants_plan_id_foreign
  foreign key (plan_id) references plans (id);
alter table tenants add constraint tenants_country_check check (country in ('BR', 'MX'));

alter table tickets add constraint tickets_order_id_foreign
  foreign key (order_id, tenant_id) references orders (id, tenant_id);

alter table uploads add constraint uploads_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);

alter table webhook_attempts add constraint webhook_attempts_delivery_id_foreign
  foreign key (delivery_id, tenant_id) references webhook_deliveries (id, tenant_id) on delete
    cascade;

alter table webhook_deliveries add constraint webhook_deliveries_endpoint_id_foreign
  foreign key (endpoint_id, tenant_id) references webhook_endpoints (id, tenant_id);
alter table webhook_deliveries add constraint webhook_deliveries_event_id_foreign
  foreign key (event_id, tenant_id) references events (id, tenant_id) on delete cascade;
alter table webhook_deliveries add constraint webhook_deliveries_status_check
  check (status in ('pending', 'delivering', 'succeeded', 'failed', 'abandoned', 'skipped'));

alter table webhook_endpoints add constraint webhook_endpoints_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);
alter table webhook_endpoints add constraint webhook_endpoints_status_check
  check (status in ('pending', 'active', 'paused', 'disabled', 'deleted'));

alter table webhook_recoveries add constraint webhook_recoveries_endpoint_id_foreign
  foreign key (endpoint_id, tenant_id) references webhook_endpoints (id, tenant_id);
alter table webhook_recoveries add constraint webhook_recoveries_status_check
  check (status in ('running', 'completed', 'stopped'));

alter table whatsapp_messages add constraint whatsapp_messages_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);
alter table whatsapp_messages add constraint whatsapp_messages_status_check
  check (status in ('queued', 'accepted', 'sent', 'delivered', 'read', 'failed', 'cancelled'));
`;

export class Tables extends Migration {
  override up(): void {
    this.addSql(TABLES);
  }
}
