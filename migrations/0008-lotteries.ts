import { Migration } from '@mikro-orm/migrations';

const TABLES = `
create table lottery_game_imports (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  upload_id uuid not null,
  dry_run boolean not null,
  date_order text,
  status text not null,
  written int not null,
  problems jsonb not null,
  wallet_id uuid not null,
  lottery text not null,
  game_count int,
  primary key (id, tenant_id)
);

create table lottery_generator_runs (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  lottery text not null,
  seed text not null,
  games jsonb not null,
  price_cents bigint not null,
  guarantee jsonb,
  primary key (id, tenant_id)
);
create index lottery_generator_runs_created_at_index on lottery_generator_runs (created_at);

create table lottery_projects (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  name text not null,
  lottery text not null,
  wallet_id uuid,
  game_count int,
  recipe jsonb,
  seed text not null,
  primary key (id, tenant_id)
);
create index lottery_projects_tenant_id_created_at_id_index
  on lottery_projects (tenant_id, created_at, id);

create table lottery_announcements (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  lottery text not null,
  number int not null,
  revision int not null,
  checked int not null,
  winning int not null,
  amount_cents bigint not null,
  primary key (id, tenant_id)
);
create index lottery_announcements_tenant_id_created_at_id_index
  on lottery_announcements (tenant_id, created_at, id);
alter table lottery_announcements add constraint lottery_announcements_lottery_number_revision_tenant_id_unique
  unique (lottery, number, revision, tenant_id);

create table lottery_draws (
  lottery text not null,
  number int not null,
  date date not null,
  numbers int[] not null,
  second_numbers int[],
  clovers int[],
  month int,
  team text,
  prizes jsonb not null,
  revision int not null,
  primary key (lottery, number)
);

create table lottery_games (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  wallet_id uuid not null,
  lottery text not null,
  label text,
  numbers int[] not null,
  columns jsonb,
  clovers int[],
  month int,
  team text,
  mirror boolean not null,
  first_contest int not null,
  last_contest int,
  primary key (id, tenant_id)
);
create index lottery_games_wallet_id_created_at_id_index
  on lottery_games (wallet_id, created_at, id);
create index lottery_games_tenant_id_created_at_id_index
  on lottery_games (tenant_id, created_at, id);

create table quota_usage (
  tenant_id uuid not null,
  quota text not null,
  day date not null,
  used bigint not null,
  primary key (tenant_id, quota, day)
);

create table lottery_result_imports (
  id uuid not null,
  created_at timestamptz(3) not null,
  lottery text not null,
  source text not null,
  status text not null,
  progress double precision not null,
  added int not null,
  updated int not null,
  unchanged int not null,
  problems jsonb not null,
  content bytea,
  primary key (id)
);
create index lottery_result_imports_created_at_id_index on lottery_result_imports (created_at, id);

create table lottery_simulations (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  project_id uuid not null,
  kind text not null,
  from_contest int,
  to_contest int,
  draws int not null,
  seed text not null,
  status text not null,
  progress double precision not null,
  result jsonb,
  error text,
  primary key (id, tenant_id)
);
create index lottery_simulations_project_id_created_at_id_index
  on lottery_simulations (project_id, created_at, id);

create table lottery_terms (
  lottery text not null,
  starts_on date not null,
  price_cents int not null,
  tiers jsonb not null,
  primary key (lottery, starts_on)
);

create table lottery_wallets (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  name text not null,
  game_count int not null,
  primary key (id, tenant_id)
);
create index lottery_wallets_tenant_id_created_at_id_index
  on lottery_wallets (tenant_id, created_at, id);

create table lottery_reports (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  wallet_id uuid not null,
  status text not null,
  primary key (id, tenant_id)
);
create index lottery_reports_created_at_index on lottery_reports (created_at);
create index lottery_reports_wallet_id_created_at_id_index
  on lottery_reports (wallet_id, created_at, id);

create table lottery_report_parts (
  report_id uuid not null,
  position int not null,
  tenant_id uuid not null,
  content text not null,
  primary key (report_id, position)
);

alter table plans add games_per_day int null, add simulations_per_day int null;

alter table tenants add enabled_apis text[] not null default '{}';

alter table lottery_game_imports add constraint lottery_game_imports_wallet_id_foreign
  foreign key (wallet_id, tenant_id) references lottery_wallets (id, tenant_id);
alter table lottery_game_imports add constraint lottery_game_imports_date_order_check
  check (date_order in ('day_first', 'month_first'));
alter table lottery_game_imports add constraint lottery_game_imports_status_check
  check (status in ('running', 'succeeded', 'failed'));

alter table lottery_generator_runs add constraint lottery_generator_runs_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);

alter table lottery_projects add constraint lottery_projects_wallet_id_foreign
  foreign key (wallet_id, tenant_id) references lottery_wallets (id, tenant_id);
alter table lottery_projects add constraint lottery_projects_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);

alter table lottery_announcements add constraint lottery_announcements_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);

alter table lottery_games add constraint lottery_games_wallet_id_foreign
  foreign key (wallet_id, tenant_id) references lottery_wallets (id, tenant_id);

alter table quota_usage add constraint quota_usage_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);

alter table lottery_result_imports add constraint lottery_result_imports_status_check
  check (status in ('running', 'completed'));

alter table lottery_simulations add constraint lottery_simulations_project_id_foreign
  foreign key (project_id, tenant_id) references lottery_projects (id, tenant_id);
alter table lottery_simulations add constraint lottery_simulations_kind_check
  check (kind in ('backtest', 'monte_carlo'));
alter table lottery_simulations add constraint lottery_simulations_status_check
  check (status in ('queued', 'running', 'completed', 'failed', 'cancelled'));

alter table lottery_wallets add constraint lottery_wallets_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);

alter table lottery_reports add constraint lottery_reports_wallet_id_foreign
  foreign key (wallet_id, tenant_id) references lottery_wallets (id, tenant_id);
alter table lottery_reports add constraint lottery_reports_status_check
  check (status in ('running', 'ready'));
alter table lottery_report_parts add constraint lottery_report_parts_report_id_foreign
  foreign key (report_id, tenant_id) references lottery_reports (id, tenant_id) on delete cascade`;

const STANDARD_QUOTAS = `
update plans set games_per_day = 10000, simulations_per_day = 100 where name = 'standard'`;

export class Lotteries extends Migration {
  override up(): void {
    this.addSql(TABLES);
    this.addSql(STANDARD_QUOTAS);
  }
}
