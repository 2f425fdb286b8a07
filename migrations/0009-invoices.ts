import { Migration } from '@mikro-orm/migrations';

const TABLES = `
create table invoices (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  amount_cents bigint not null,
  fine_basis_points int not null,
  monthly_interest_basis_points int not null,
  code text not null,
  payer_id uuid not null,
  student_id uuid,
  plan_id uuid,
  kind text not null,
  period text not null,
  status text not null,
  currency text not null,
  due_date date not null,
  paid_cents bigint not null,
  refunded_cents bigint not null,
  owes_refund boolean not null,
  note text,
  paid_at timestamptz(3),
  cancelled_at timestamptz(3),
  updated_at timestamptz(3) not null,
  primary key (id, tenant_id)
);
create index invoices_tenant_id_index on invoices (tenant_id) where owes_refund;
create index invoices_due_date_index on invoices (due_date) where status = 'open';
create index invoices_student_id_index on invoices (student_id);
create index invoices_payer_id_created_at_id_index on invoices (payer_id, created_at, id);
create index invoices_tenant_id_updated_at_index on invoices (tenant_id, updated_at);
create index invoices_tenant_id_due_date_index on invoices (tenant_id, due_date);
create index invoices_tenant_id_status_created_at_id_index
  on invoices (tenant_id, status, created_at, id);
create index invoices_tenant_id_created_at_id_index on invoices (tenant_id, created_at, id);
alter table invoices add constraint invoices_issued_once unique (plan_id, period);
alter table invoices add constraint invoices_code_tenant_id_unique unique (code, tenant_id);

create table invoice_imports (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  upload_id uuid not null,
  dry_run boolean not null,
  date_order text,
  status text not null,
  written int not null,
  problems jsonb not null,
  summary jsonb,
  primary key (id, tenant_id)
);

create table payers (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  name text not null,
  document text,
  email text,
  search_name text not null,
  primary key (id, tenant_id)
);
create index payers_tenant_id_created_at_id_index on payers (tenant_id, created_at, id);
alter table payers add constraint payers_document_tenant_id_unique unique (document, tenant_id);

create table students (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  payer_id uuid not null,
  name text not null,
  document text,
  birth_date date,
  search_name text not null,
  primary key (id, tenant_id)
);
create index students_document_index on students (document) where document is not null;
create index students_payer_id_index on students (payer_id);

create table tuition_plans (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  amount_cents bigint not null,
  fine_basis_points int not null,
  monthly_interest_basis_points int not null,
  student_id uuid not null,
  due_day int not null,
  days_ahead int not null,
  first_period text not null,
  last_period text not null,
  next_period text not null,
  next_issue_on date,
  primary key (id, tenant_id)
);
create index tuition_plans_next_issue_on_index
  on tuition_plans (next_issue_on)
  where next_issue_on is not null;
create index tuition_plans_student_id_index on tuition_plans (student_id);

create table webhook_consents (
  id uuid not null,
  tenant_id uuid not null,
  created_at timestamptz(3) not null,
  endpoint_id uuid not null,
  user_id uuid not null,
  version text not null,
  url text not null,
  ended_at timestamptz(3),
  end_reason text,
  primary key (id, tenant_id)
);
create index webhook_consents_endpoint_id_index on webhook_consents (endpoint_id);

alter table webhook_attempts add is_enriched boolean not null default false;

alter table webhook_endpoints add consent_id uuid null;

alter table invoices add constraint invoices_payer_id_foreign
  foreign key (payer_id, tenant_id) references payers (id, tenant_id);
alter table invoices add constraint invoices_student_id_foreign
  foreign key (student_id, tenant_id) references students (id, tenant_id);
alter table invoices add constraint invoices_refund_check check (refunded_cents <= paid_cents);
alter table invoices add constraint invoices_kind_check
  check (kind in ('tuition', 'enrollment', 'materials', 'transport', 'meals', 'activity', 'other'));
alter table invoices add constraint invoices_status_check
  check (status in ('open', 'overdue', 'paid', 'partially_refunded', 'refunded', 'cancelled'));

alter table invoice_imports add constraint invoice_imports_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);
alter table invoice_imports add constraint invoice_imports_date_order_check
  check (date_order in ('day_first', 'month_first'));
alter table invoice_imports add constraint invoice_imports_status_check
  check (status in ('running', 'succeeded', 'failed'));

alter table payers add constraint payers_tenant_id_foreign
  foreign key (tenant_id) references tenants (id);

alter table students add constraint students_payer_id_foreign
  foreign key (payer_id, tenant_id) references payers (id, tenant_id);

alter table tuition_plans add constraint tuition_plans_student_id_foreign
  foreign key (student_id, tenant_id) references students (id, tenant_id);

alter table webhook_consents add constraint webhook_consents_endpoint_id_foreign
  foreign key (endpoint_id, tenant_id) references webhook_endpoints (id, tenant_id);
alter table webhook_consents add constraint webhook_consents_user_id_foreign
  foreign key (user_id) references users (id);
alter table webhook_consents add constraint webhook_consents_end_reason_check
  check (end_reason in ('withdrawn', 'url_changed', 'endpoint_deleted', 'superseded'))`;

export class Invoices extends Migration {
  override up(): void {
    this.addSql(TABLES);
  }
}
