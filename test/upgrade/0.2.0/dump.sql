
-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA pgboss;


CREATE TYPE pgboss.job_state AS ENUM (
    'created',
    'retry',
    'active',
    'completed',
    'cancelled',
    'failed'
);


CREATE FUNCTION pgboss.create_queue(queue_name text, options jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $_$
    DECLARE
      tablename varchar := CASE WHEN options->>'partition' = 'true'
                            THEN 'j' || encode(sha224(queue_name::bytea), 'hex')
                            ELSE 'job_common'
                            END;
      queue_created_on timestamptz;
    BEGIN

      WITH q as (
        INSERT INTO pgboss.queue (
          name,
          policy,
          retry_limit,
          retry_delay,
          retry_backoff,
          retry_delay_max,
          expire_seconds,
          retention_seconds,
          deletion_seconds,
          warning_queued,
          dead_letter,
          partition,
          table_name,
          heartbeat_seconds,
          notify,
          created_on,
          updated_on
        )
        VALUES (
          queue_name,
          options->>'policy',
          COALESCE((options->>'retryLimit')::int, 2),
          COALESCE((options->>'retryDelay')::int, 0),
          COALESCE((options->>'retryBackoff')::bool, false),
          (options->>'retryDelayMax')::int,
          COALESCE((options->>'expireInSeconds')::int, 900),
          COALESCE((options->>'retentionSeconds')::int, 1209600),
          COALESCE((options->>'deleteAfterSeconds')::int, 604800),
          COALESCE((options->>'warningQueueSize')::int, 0),
          options->>'deadLetter',
          COALESCE((options->>'partition')::bool, false),
          tablename,
          (options->>'heartbeatSeconds')::int,
          COALESCE((options->>'notify')::bool, false),
          pgboss.job_now(),
          pgboss.job_now()
        )
        ON CONFLICT DO NOTHING
        RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;

      IF queue_created_on IS NULL OR options->>'partition' IS DISTINCT FROM 'true' THEN
        RETURN;
      END IF;

      EXECUTE format('CREATE TABLE pgboss.%I (LIKE pgboss.job INCLUDING DEFAULTS)', tablename);

      EXECUTE pgboss.job_table_format($cmd$ALTER TABLE pgboss.job ADD PRIMARY KEY (name, id)$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$ALTER TABLE pgboss.job ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$ALTER TABLE pgboss.job ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);

      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i11 ON pgboss.job (name, priority DESC, created_on, start_after) WHERE state < 'active' AND NOT blocked$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i4 ON pgboss.job (name, singleton_on, COALESCE(singleton_key, '')) WHERE state <> 'cancelled' AND singleton_on IS NOT NULL$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i7 ON pgboss.job (name, group_id) WHERE state = 'active' AND group_id IS NOT NULL$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i9 ON pgboss.job (name, id) WHERE blocking AND state = 'completed'$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i12 ON pgboss.job (source_root_id) WHERE source_root_id IS NOT NULL$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i13 ON pgboss.job (name, singleton_key) WHERE state = 'created' AND upsert_by_key$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i14 ON pgboss.job (name, state, blocked, start_after) WHERE state IN ('created', 'retry', 'active', 'failed')$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i15 ON pgboss.job (name, created_on)$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i16 ON pgboss.job (name, completed_on) WHERE completed_on IS NOT NULL$cmd$, tablename);
      EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i17 ON pgboss.job (name, singleton_key, created_on) WHERE state < 'active' AND singleton_key IS NOT NULL$cmd$, tablename);

      IF options->>'policy' = 'short' THEN
        EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i1 ON pgboss.job (name, COALESCE(singleton_key, '')) WHERE state = 'created' AND policy = 'short'$cmd$, tablename);
      ELSIF options->>'policy' = 'singleton' THEN
        EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i2 ON pgboss.job (name, COALESCE(singleton_key, '')) WHERE state = 'active' AND policy = 'singleton'$cmd$, tablename);
      ELSIF options->>'policy' = 'stately' THEN
        EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i3 ON pgboss.job (name, state, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'stately'$cmd$, tablename);
      ELSIF options->>'policy' = 'exclusive' THEN
        EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i6 ON pgboss.job (name, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'exclusive'$cmd$, tablename);
      ELSIF options->>'policy' = 'key_strict_fifo' THEN
        EXECUTE pgboss.job_table_format($cmd$CREATE UNIQUE INDEX job_i8 ON pgboss.job (name, singleton_key) WHERE state IN ('active', 'retry', 'failed') AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE pgboss.job_table_format($cmd$CREATE INDEX job_i10 ON pgboss.job (name, singleton_key, state DESC, created_on, id) INCLUDE (start_after) WHERE state < 'active' AND NOT blocked AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE pgboss.job_table_format($cmd$ALTER TABLE pgboss.job ADD CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK (NOT (policy = 'key_strict_fifo' AND singleton_key IS NULL))$cmd$, tablename);
      END IF;

      EXECUTE format('ALTER TABLE pgboss.%I ADD CONSTRAINT cjc CHECK (name=%L)', tablename, queue_name);
      EXECUTE format('ALTER TABLE pgboss.job ATTACH PARTITION pgboss.%I FOR VALUES IN (%L)', tablename, queue_name);
    END;
    $_$;


CREATE FUNCTION pgboss.delete_queue(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      v_table varchar;
      v_partition bool;
    BEGIN
      
      SELECT table_name, partition
      FROM pgboss.queue
      WHERE name = queue_name
      INTO v_table, v_partition;

      IF v_partition THEN
        EXECUTE format('DROP TABLE IF EXISTS pgboss.%I', v_table);
      ELSE
        EXECUTE format('DELETE FROM pgboss.%I WHERE name = %L', v_table, queue_name);
      END IF;
    
      DELETE FROM pgboss.queue WHERE name = queue_name;
    END;
    $$;


CREATE FUNCTION pgboss.job_now() RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $$
      SELECT pg_catalog.now();
    $$;


CREATE FUNCTION pgboss.job_table_format(command text, table_name text) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $_$
      SELECT format(
        regexp_replace(
          regexp_replace(command, '\.job\y', '.%1$I', 'g'),
          '\yjob_i(\d+)', '%1$s_i\1', 'g'
        ),
        table_name
      );
    $_$;


CREATE FUNCTION pgboss.job_table_run(command text, tbl_name text DEFAULT NULL::text, queue_name text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      tbl RECORD;
    BEGIN
      IF queue_name IS NOT NULL THEN
        SELECT table_name INTO tbl_name FROM pgboss.queue WHERE name = queue_name;
      END IF;

      IF tbl_name IS NOT NULL THEN
        EXECUTE pgboss.job_table_format(command, tbl_name);
        RETURN;
      END IF;

      EXECUTE pgboss.job_table_format(command, 'job_common');

      FOR tbl IN SELECT table_name FROM pgboss.queue WHERE partition = true
      LOOP
        EXECUTE pgboss.job_table_format(command, tbl.table_name);
      END LOOP;
    END;
    $$;


CREATE FUNCTION pgboss.job_table_run_async(command_name text, version integer, command text, tbl_name text DEFAULT NULL::text, queue_name text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    BEGIN
      IF queue_name IS NOT NULL THEN
        SELECT table_name INTO tbl_name FROM pgboss.queue WHERE name = queue_name;
      END IF;

      IF tbl_name IS NOT NULL THEN
        INSERT INTO pgboss.bam (name, version, status, queue, table_name, command)
        VALUES (
          command_name,
          version,
          'pending',
          queue_name,
          tbl_name,
          pgboss.job_table_format(command, tbl_name)
        );
        RETURN;
      END IF;

      INSERT INTO pgboss.bam (name, version, status, queue, table_name, command)
      SELECT
        command_name,
        version,
        'pending',
        NULL,
        'job_common',
        pgboss.job_table_format(command, 'job_common')
      UNION ALL
      SELECT
        command_name,
        version,
        'pending',
        queue.name,
        queue.table_name,
        pgboss.job_table_format(command, queue.table_name)
      FROM pgboss.queue
      WHERE partition = true;
    END;
    $$;


CREATE FUNCTION public.add_to_sales_hours() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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


CREATE FUNCTION public.position_event() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  if current_setting('kermes.announced_tenant', true) is distinct from new.tenant_id::text then
    perform pg_advisory_xact_lock_shared(hashtext(new.tenant_id::text) & 2147483647,
                                         (last_value & 2147483647)::int)
    from event_positions;
    perform set_config('kermes.announced_tenant', new.tenant_id::text, true);
  end if;
  new.position := nextval('event_positions');
  return new;
end $$;


CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  raise exception '% is append-only', tg_table_name;
end $$;


CREATE FUNCTION public.settled_event_position(tenant uuid) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
declare
  latest bigint := (select last_value from event_positions);
begin
  return latest - coalesce((
    select max(distance)
    from pg_locks, lateral (select (latest - objid::bigint) & 2147483647 as distance) behind
    where locktype = 'advisory' and objsubid = 2
      and database = (select oid from pg_database where datname = current_database())
      and classid::bigint = hashtext(tenant::text) & 2147483647
      and distance < 1073741824
  ), 0);
end $$;


CREATE FUNCTION public.take_from_window(window_subject text, wanted integer, allowed integer, length_ms bigint, now_ms bigint, OUT granted integer, OUT used integer, OUT reset_at bigint, OUT retry_at bigint) RETURNS record
    LANGUAGE plpgsql
    AS $$
declare
  ends bigint[];
  sizes int[];
  size int;
  first_live int := 1;
  newest int;
  new_end bigint := now_ms + length_ms;
  still_used int;
begin
  loop
    select expiries, counts into ends, sizes
    from rate_windows where subject = window_subject for update;
    exit when found;
    insert into rate_windows values (window_subject, '{}', '{}') on conflict do nothing;
  end loop;

  while ends[first_live] <= now_ms loop
    first_live := first_live + 1;
  end loop;
  ends := ends[first_live:];
  sizes := sizes[first_live:];

  used := 0;
  foreach size in array sizes loop
    used := used + size;
  end loop;
  granted := greatest(0, least(wanted, allowed - used));

  if granted > 0 then
    used := used + granted;
    newest := cardinality(ends);
    -- The comparison also keeps the order when another process's clock is ahead of this one's.
    if ends[newest] / 1000 >= new_end / 1000 then
      ends[newest] := greatest(ends[newest], new_end);
      sizes[newest] := sizes[newest] + granted;
    else
      ends := ends || new_end;
      sizes := sizes || granted;
    end if;
    update rate_windows set expiries = ends, counts = sizes where subject = window_subject;
  end if;

  reset_at := coalesce(ends[1], new_end);
  retry_at := now_ms;
  still_used := used;
  for i in 1..cardinality(ends) loop
    exit when still_used < allowed;
    retry_at := ends[i];
    still_used := still_used - sizes[i];
  end loop;
end $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE pgboss.bam (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    version integer NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    queue text,
    table_name text NOT NULL,
    command text NOT NULL,
    error text,
    created_on timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    started_on timestamp with time zone,
    completed_on timestamp with time zone
);


CREATE TABLE pgboss.instance (
    id uuid NOT NULL,
    name text,
    host text NOT NULL,
    pid integer NOT NULL,
    version text NOT NULL,
    node_version text NOT NULL,
    application_name text,
    heartbeat_seconds integer NOT NULL,
    supervise boolean NOT NULL,
    schedule boolean NOT NULL,
    migrate boolean NOT NULL,
    persist_queue_stats boolean NOT NULL,
    persist_warnings boolean NOT NULL,
    pool_max integer,
    pool_total integer,
    pool_idle integer,
    pool_waiting integer,
    workers jsonb DEFAULT '[]'::jsonb NOT NULL,
    metrics jsonb,
    config jsonb DEFAULT '{}'::jsonb NOT NULL,
    crash_restarts integer DEFAULT 0 NOT NULL,
    crash_restarts_since timestamp with time zone,
    started_on timestamp with time zone DEFAULT now() NOT NULL,
    heartbeat_on timestamp with time zone DEFAULT now() NOT NULL,
    stopped_on timestamp with time zone
);


CREATE TABLE pgboss.job (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    retry_delay_max integer,
    expire_seconds integer DEFAULT 900 NOT NULL,
    deletion_seconds integer DEFAULT 604800 NOT NULL,
    singleton_key text,
    singleton_on timestamp without time zone,
    group_id text,
    group_tier text,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '336:00:00'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    heartbeat_on timestamp with time zone,
    heartbeat_seconds integer,
    blocked boolean DEFAULT false NOT NULL,
    blocking boolean DEFAULT false NOT NULL,
    pending_dependencies integer DEFAULT 0 NOT NULL,
    source_name text,
    source_id uuid,
    source_created_on timestamp with time zone,
    source_retry_count integer,
    source_output jsonb,
    source_root_id uuid,
    trace_context jsonb,
    upsert_by_key boolean
)
PARTITION BY LIST (name);


CREATE TABLE pgboss.job_common (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    retry_delay_max integer,
    expire_seconds integer DEFAULT 900 NOT NULL,
    deletion_seconds integer DEFAULT 604800 NOT NULL,
    singleton_key text,
    singleton_on timestamp without time zone,
    group_id text,
    group_tier text,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '336:00:00'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    heartbeat_on timestamp with time zone,
    heartbeat_seconds integer,
    blocked boolean DEFAULT false NOT NULL,
    blocking boolean DEFAULT false NOT NULL,
    pending_dependencies integer DEFAULT 0 NOT NULL,
    source_name text,
    source_id uuid,
    source_created_on timestamp with time zone,
    source_retry_count integer,
    source_output jsonb,
    source_root_id uuid,
    trace_context jsonb,
    upsert_by_key boolean,
    CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK ((NOT ((policy = 'key_strict_fifo'::text) AND (singleton_key IS NULL))))
);


CREATE TABLE pgboss.job_dependency (
    child_name text NOT NULL,
    child_id uuid NOT NULL,
    parent_name text NOT NULL,
    parent_id uuid NOT NULL
);


CREATE TABLE pgboss.queue (
    name text NOT NULL,
    policy text NOT NULL,
    retry_limit integer NOT NULL,
    retry_delay integer NOT NULL,
    retry_backoff boolean NOT NULL,
    retry_delay_max integer,
    expire_seconds integer NOT NULL,
    retention_seconds integer NOT NULL,
    deletion_seconds integer NOT NULL,
    dead_letter text,
    partition boolean NOT NULL,
    table_name text NOT NULL,
    deferred_count integer DEFAULT 0 NOT NULL,
    blocked_count integer DEFAULT 0 NOT NULL,
    queued_count integer DEFAULT 0 NOT NULL,
    ready_count integer DEFAULT 0 NOT NULL,
    warning_queued integer DEFAULT 0 NOT NULL,
    active_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    total_count integer DEFAULT 0 NOT NULL,
    retained_count integer,
    retained_on timestamp with time zone,
    created_delta integer DEFAULT 0 NOT NULL,
    completed_delta integer DEFAULT 0 NOT NULL,
    failed_delta integer DEFAULT 0 NOT NULL,
    delta_on timestamp with time zone,
    delta_seconds integer,
    wait_bins integer[],
    run_bins integer[],
    ready_oldest_seconds integer,
    ready_history integer[] DEFAULT '{}'::integer[] NOT NULL,
    heartbeat_seconds integer,
    notify boolean DEFAULT false NOT NULL,
    paused_on timestamp with time zone,
    singletons_active text[],
    monitor_claim_on timestamp with time zone,
    monitor_on timestamp with time zone,
    maintain_on timestamp with time zone,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT queue_check CHECK ((dead_letter IS DISTINCT FROM name))
);


CREATE TABLE pgboss.queue_stats (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    deferred_count integer DEFAULT 0 NOT NULL,
    queued_count integer DEFAULT 0 NOT NULL,
    ready_count integer DEFAULT 0 NOT NULL,
    active_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    total_count integer DEFAULT 0 NOT NULL,
    created_delta integer,
    completed_delta integer,
    failed_delta integer,
    delta_seconds integer,
    delta_on timestamp with time zone,
    wait_bins integer[],
    run_bins integer[],
    ready_oldest_seconds integer,
    captured_on timestamp with time zone DEFAULT now() NOT NULL
)
PARTITION BY RANGE (captured_on);


CREATE TABLE pgboss.queue_stats_20270105 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    deferred_count integer DEFAULT 0 NOT NULL,
    queued_count integer DEFAULT 0 NOT NULL,
    ready_count integer DEFAULT 0 NOT NULL,
    active_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    total_count integer DEFAULT 0 NOT NULL,
    created_delta integer,
    completed_delta integer,
    failed_delta integer,
    delta_seconds integer,
    delta_on timestamp with time zone,
    wait_bins integer[],
    run_bins integer[],
    ready_oldest_seconds integer,
    captured_on timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE pgboss.queue_stats_20270106 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    deferred_count integer DEFAULT 0 NOT NULL,
    queued_count integer DEFAULT 0 NOT NULL,
    ready_count integer DEFAULT 0 NOT NULL,
    active_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    total_count integer DEFAULT 0 NOT NULL,
    created_delta integer,
    completed_delta integer,
    failed_delta integer,
    delta_seconds integer,
    delta_on timestamp with time zone,
    wait_bins integer[],
    run_bins integer[],
    ready_oldest_seconds integer,
    captured_on timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE pgboss.schedule (
    name text NOT NULL,
    key text DEFAULT ''::text NOT NULL,
    kind text DEFAULT 'cron'::text NOT NULL,
    cron text NOT NULL,
    timezone text DEFAULT 'UTC'::text,
    data jsonb,
    options jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL,
    last_job_id uuid,
    sent_on timestamp with time zone,
    CONSTRAINT schedule_kind_check CHECK ((kind = ANY (ARRAY['cron'::text, 'rrule'::text])))
);


CREATE TABLE pgboss.subscription (
    event text NOT NULL,
    name text NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE pgboss.version (
    version integer NOT NULL,
    cron_on timestamp with time zone,
    bam_on timestamp with time zone,
    flow_on timestamp with time zone,
    reindex_on timestamp with time zone,
    monitor_backoff_on timestamp with time zone
);


CREATE TABLE pgboss.warning (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    type text NOT NULL,
    message text NOT NULL,
    data jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL
);


CREATE TABLE public.api_keys (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    name text NOT NULL,
    surface text NOT NULL,
    prefix text NOT NULL,
    digest text NOT NULL,
    previous_digest text,
    grace_ends_at timestamp(3) with time zone,
    scopes text[] NOT NULL,
    rate_limit_per_minute integer,
    expires_at timestamp(3) with time zone,
    revoked_at timestamp(3) with time zone,
    last_used_at timestamp(3) with time zone
);


CREATE TABLE public.audit_entries (
    id uuid NOT NULL,
    tenant_id uuid,
    user_id uuid,
    by_operator boolean NOT NULL,
    action text NOT NULL,
    subject_id text,
    details jsonb NOT NULL,
    request_id text,
    created_at timestamp(3) with time zone NOT NULL
);


CREATE TABLE public.buyers (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    phone text
);


CREATE TABLE public.checkouts (
    subject_id uuid NOT NULL,
    gateway text NOT NULL,
    tenant_id uuid NOT NULL,
    url text NOT NULL,
    expires_at timestamp(3) with time zone NOT NULL
);


CREATE TABLE public.daily_usage (
    tenant_id uuid NOT NULL,
    day date NOT NULL,
    events integer NOT NULL,
    events_before integer NOT NULL
);


CREATE TABLE public.data_keys (
    purpose text NOT NULL,
    version integer NOT NULL,
    salt text NOT NULL,
    wrapped text NOT NULL
);


CREATE TABLE public.draws (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    raffle_id uuid NOT NULL,
    attempt integer NOT NULL,
    method text NOT NULL,
    contest jsonb NOT NULL,
    commitment text NOT NULL,
    sold_pct double precision NOT NULL,
    result text[],
    winners jsonb NOT NULL,
    winning_number integer,
    unsold boolean NOT NULL,
    void_reason text,
    executed_at timestamp(3) with time zone,
    published_at timestamp(3) with time zone,
    CONSTRAINT draws_method_check CHECK ((method = ANY (ARRAY['verifiable_random'::text, 'national_lottery'::text])))
);


CREATE SEQUENCE public.event_positions
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


CREATE TABLE public.events (
    id text NOT NULL,
    tenant_id uuid NOT NULL,
    product text NOT NULL,
    type text NOT NULL,
    body text NOT NULL,
    is_test boolean NOT NULL,
    "position" bigint NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    trace_parent text
);


CREATE TABLE public.feed_starts (
    tenant_id uuid NOT NULL,
    pruned_through bigint NOT NULL
);


CREATE TABLE public.frozen_tickets (
    raffle_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    count integer NOT NULL,
    sha256 text NOT NULL,
    packed text NOT NULL
);


CREATE TABLE public.held_numbers (
    raffle_id uuid NOT NULL,
    number integer NOT NULL,
    tenant_id uuid NOT NULL,
    order_id uuid NOT NULL
);


CREATE TABLE public.invoice_imports (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    upload_id uuid NOT NULL,
    dry_run boolean NOT NULL,
    date_order text,
    status text NOT NULL,
    written integer NOT NULL,
    problems jsonb NOT NULL,
    summary jsonb,
    CONSTRAINT invoice_imports_date_order_check CHECK ((date_order = ANY (ARRAY['day_first'::text, 'month_first'::text]))),
    CONSTRAINT invoice_imports_status_check CHECK ((status = ANY (ARRAY['running'::text, 'succeeded'::text, 'failed'::text])))
);


CREATE TABLE public.invoices (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    amount_cents bigint NOT NULL,
    fine_basis_points integer NOT NULL,
    monthly_interest_basis_points integer NOT NULL,
    code text NOT NULL,
    payer_id uuid NOT NULL,
    student_id uuid,
    plan_id uuid,
    kind text NOT NULL,
    period text NOT NULL,
    status text NOT NULL,
    currency text NOT NULL,
    due_date date NOT NULL,
    paid_cents bigint NOT NULL,
    refunded_cents bigint NOT NULL,
    owes_refund boolean NOT NULL,
    note text,
    paid_at timestamp(3) with time zone,
    cancelled_at timestamp(3) with time zone,
    updated_at timestamp(3) with time zone NOT NULL,
    CONSTRAINT invoices_kind_check CHECK ((kind = ANY (ARRAY['tuition'::text, 'enrollment'::text, 'materials'::text, 'transport'::text, 'meals'::text, 'activity'::text, 'other'::text]))),
    CONSTRAINT invoices_refund_check CHECK ((refunded_cents <= paid_cents)),
    CONSTRAINT invoices_status_check CHECK ((status = ANY (ARRAY['open'::text, 'overdue'::text, 'paid'::text, 'partially_refunded'::text, 'refunded'::text, 'cancelled'::text])))
);


CREATE TABLE public.lottery_announcements (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    lottery text NOT NULL,
    number integer NOT NULL,
    revision integer NOT NULL,
    checked integer NOT NULL,
    winning integer NOT NULL,
    amount_cents bigint NOT NULL
);


CREATE TABLE public.lottery_draws (
    lottery text NOT NULL,
    number integer NOT NULL,
    date date NOT NULL,
    numbers integer[] NOT NULL,
    second_numbers integer[],
    clovers integer[],
    month integer,
    team text,
    prizes jsonb NOT NULL,
    revision integer NOT NULL
);


CREATE TABLE public.lottery_game_imports (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    upload_id uuid NOT NULL,
    dry_run boolean NOT NULL,
    date_order text,
    status text NOT NULL,
    written integer NOT NULL,
    problems jsonb NOT NULL,
    wallet_id uuid NOT NULL,
    lottery text NOT NULL,
    game_count integer,
    CONSTRAINT lottery_game_imports_date_order_check CHECK ((date_order = ANY (ARRAY['day_first'::text, 'month_first'::text]))),
    CONSTRAINT lottery_game_imports_status_check CHECK ((status = ANY (ARRAY['running'::text, 'succeeded'::text, 'failed'::text])))
);


CREATE TABLE public.lottery_games (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    wallet_id uuid NOT NULL,
    lottery text NOT NULL,
    label text,
    numbers integer[] NOT NULL,
    columns jsonb,
    clovers integer[],
    month integer,
    team text,
    mirror boolean NOT NULL,
    first_contest integer NOT NULL,
    last_contest integer
);


CREATE TABLE public.lottery_generator_runs (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    lottery text NOT NULL,
    seed text NOT NULL,
    games jsonb NOT NULL,
    price_cents bigint NOT NULL,
    guarantee jsonb
);


CREATE TABLE public.lottery_projects (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    name text NOT NULL,
    lottery text NOT NULL,
    wallet_id uuid,
    game_count integer,
    recipe jsonb,
    seed text NOT NULL
);


CREATE TABLE public.lottery_report_parts (
    report_id uuid NOT NULL,
    "position" integer NOT NULL,
    tenant_id uuid NOT NULL,
    content text NOT NULL
);


CREATE TABLE public.lottery_reports (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    wallet_id uuid NOT NULL,
    status text NOT NULL,
    CONSTRAINT lottery_reports_status_check CHECK ((status = ANY (ARRAY['running'::text, 'ready'::text])))
);


CREATE TABLE public.lottery_result_imports (
    id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    lottery text NOT NULL,
    source text NOT NULL,
    status text NOT NULL,
    progress double precision NOT NULL,
    added integer NOT NULL,
    updated integer NOT NULL,
    unchanged integer NOT NULL,
    problems jsonb NOT NULL,
    content bytea,
    CONSTRAINT lottery_result_imports_status_check CHECK ((status = ANY (ARRAY['running'::text, 'completed'::text])))
);


CREATE TABLE public.lottery_simulations (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    project_id uuid NOT NULL,
    kind text NOT NULL,
    from_contest integer,
    to_contest integer,
    draws integer NOT NULL,
    seed text NOT NULL,
    status text NOT NULL,
    progress double precision NOT NULL,
    result jsonb,
    error text,
    CONSTRAINT lottery_simulations_kind_check CHECK ((kind = ANY (ARRAY['backtest'::text, 'monte_carlo'::text]))),
    CONSTRAINT lottery_simulations_status_check CHECK ((status = ANY (ARRAY['queued'::text, 'running'::text, 'completed'::text, 'failed'::text, 'cancelled'::text])))
);


CREATE TABLE public.lottery_terms (
    lottery text NOT NULL,
    starts_on date NOT NULL,
    price_cents integer NOT NULL,
    tiers jsonb NOT NULL
);


CREATE TABLE public.lottery_wallets (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    name text NOT NULL,
    game_count integer NOT NULL
);


CREATE TABLE public.members (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    user_id uuid NOT NULL,
    role text NOT NULL,
    CONSTRAINT members_role_check CHECK ((role = ANY (ARRAY['viewer'::text, 'staff'::text, 'owner'::text])))
);


CREATE TABLE public.mikro_orm_migrations (
    id integer NOT NULL,
    name character varying(255) NOT NULL,
    executed_at timestamp(6) with time zone DEFAULT CURRENT_TIMESTAMP(6) NOT NULL
);


CREATE SEQUENCE public.mikro_orm_migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER SEQUENCE public.mikro_orm_migrations_id_seq OWNED BY public.mikro_orm_migrations.id;


CREATE TABLE public.money_movements (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    product text NOT NULL,
    account_id uuid NOT NULL,
    subject_id uuid NOT NULL,
    kind text NOT NULL,
    amount_cents bigint NOT NULL,
    currency text NOT NULL,
    method text NOT NULL,
    external_id text,
    recorded_by uuid,
    CONSTRAINT money_movements_amount_check CHECK ((amount_cents > 0)),
    CONSTRAINT money_movements_kind_check CHECK ((kind = ANY (ARRAY['payment'::text, 'refund'::text]))),
    CONSTRAINT money_movements_method_check CHECK ((method = ANY (ARRAY['manual'::text, 'cash'::text, 'import'::text, 'mercado_pago'::text, 'stripe'::text])))
);


CREATE TABLE public.notifications (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    kind text NOT NULL,
    subject_id uuid NOT NULL,
    title text NOT NULL,
    text text NOT NULL,
    emailed_at timestamp(3) with time zone,
    read_at timestamp(3) with time zone
);


CREATE TABLE public.number_blocks (
    raffle_id uuid NOT NULL,
    block integer NOT NULL,
    tenant_id uuid NOT NULL,
    bitmap bytea NOT NULL
);


CREATE TABLE public.number_stocks (
    raffle_id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    taken integer NOT NULL,
    sold integer NOT NULL,
    taken_per_block bytea NOT NULL
);


CREATE TABLE public.one_time_links (
    id text NOT NULL,
    purpose text NOT NULL,
    tenant_id uuid,
    email text,
    role text,
    expires_at timestamp(3) with time zone NOT NULL,
    CONSTRAINT one_time_links_role_check CHECK ((role = ANY (ARRAY['viewer'::text, 'staff'::text, 'owner'::text])))
);


CREATE TABLE public.orders (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    code text NOT NULL,
    raffle_id uuid NOT NULL,
    status text NOT NULL,
    qty integer NOT NULL,
    numbers integer[] NOT NULL,
    total_cents bigint NOT NULL,
    currency text NOT NULL,
    channel text NOT NULL,
    external_ref text,
    buyer_id uuid NOT NULL,
    buyer_name text NOT NULL,
    buyer_email text,
    buyer_phone text NOT NULL,
    whatsapp_consent boolean NOT NULL,
    age_confirmed boolean NOT NULL,
    idempotency_key text,
    request_digest text,
    visitor_digest text,
    expires_at timestamp(3) with time zone,
    paid_at timestamp(3) with time zone,
    cancelled_at timestamp(3) with time zone,
    updated_at timestamp(3) with time zone NOT NULL,
    CONSTRAINT orders_channel_check CHECK ((channel = ANY (ARRAY['api'::text, 'dashboard'::text, 'web'::text, 'import'::text]))),
    CONSTRAINT orders_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'paid'::text, 'expired'::text, 'cancelled'::text, 'refunded'::text])))
);


CREATE TABLE public.payers (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    name text NOT NULL,
    document text,
    email text,
    search_name text NOT NULL
);


CREATE TABLE public.pii_access_log (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    person_kind text NOT NULL,
    person_id uuid NOT NULL,
    actor_kind text NOT NULL,
    actor_id uuid,
    via text NOT NULL,
    request_id text
);


CREATE TABLE public.plans (
    id uuid NOT NULL,
    name text NOT NULL,
    api_access boolean NOT NULL,
    requests_per_minute integer,
    active_keys integer,
    endpoints integer,
    events_per_day integer,
    games_per_day integer,
    simulations_per_day integer
);


CREATE TABLE public.platform_flags (
    name text NOT NULL
);


CREATE TABLE public.quota_usage (
    tenant_id uuid NOT NULL,
    quota text NOT NULL,
    day date NOT NULL,
    used bigint NOT NULL
);


CREATE TABLE public.raffles (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    title text NOT NULL,
    description text,
    rules_text text,
    permit_number text,
    image_id uuid,
    prizes jsonb NOT NULL,
    status text NOT NULL,
    country text NOT NULL,
    time_zone text NOT NULL,
    currency text NOT NULL,
    price_cents bigint NOT NULL,
    bundles jsonb NOT NULL,
    first_number integer NOT NULL,
    number_count integer NOT NULL,
    padding integer NOT NULL,
    hold_minutes integer NOT NULL,
    max_per_order integer NOT NULL,
    max_per_buyer integer,
    minimum_sold_pct integer NOT NULL,
    contest jsonb,
    draw_rule jsonb NOT NULL,
    payment_note text,
    closes_at timestamp(3) with time zone,
    published_at timestamp(3) with time zone,
    closed_at timestamp(3) with time zone,
    CONSTRAINT raffles_country_check CHECK ((country = ANY (ARRAY['BR'::text, 'MX'::text]))),
    CONSTRAINT raffles_status_check CHECK ((status = ANY (ARRAY['draft'::text, 'open'::text, 'paused'::text, 'closed'::text, 'drawn'::text, 'cancelled'::text])))
);


CREATE UNLOGGED TABLE public.rate_windows (
    subject text NOT NULL,
    expiries bigint[] NOT NULL,
    counts integer[] NOT NULL
)
WITH (fillfactor='30');


CREATE TABLE public.refunds_owed (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    raffle_id uuid NOT NULL,
    order_id uuid NOT NULL,
    reason text NOT NULL,
    amount_cents bigint NOT NULL,
    currency text NOT NULL,
    settled_at timestamp(3) with time zone,
    CONSTRAINT refunds_owed_reason_check CHECK ((reason = ANY (ARRAY['late_payment'::text, 'duplicate_payment'::text, 'wrong_amount'::text, 'raffle_cancelled'::text])))
);


CREATE TABLE public.sales_hours (
    tenant_id uuid NOT NULL,
    product text NOT NULL,
    starts_at timestamp(3) with time zone NOT NULL,
    account_id uuid NOT NULL,
    currency text NOT NULL,
    gross_cents bigint NOT NULL,
    refunded_cents bigint NOT NULL
);


CREATE TABLE public.sales_imports (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    raffle_id uuid NOT NULL,
    upload_id uuid NOT NULL,
    dry_run boolean NOT NULL,
    date_order text,
    status text NOT NULL,
    written integer NOT NULL,
    summary jsonb,
    problems jsonb NOT NULL,
    CONSTRAINT sales_imports_date_order_check CHECK ((date_order = ANY (ARRAY['day_first'::text, 'month_first'::text]))),
    CONSTRAINT sales_imports_status_check CHECK ((status = ANY (ARRAY['running'::text, 'succeeded'::text, 'failed'::text])))
);


CREATE TABLE public.sessions (
    id text NOT NULL,
    user_id uuid NOT NULL,
    tenant_id uuid,
    expires_at timestamp(3) with time zone NOT NULL
);


CREATE TABLE public.students (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    payer_id uuid NOT NULL,
    name text NOT NULL,
    document text,
    birth_date date,
    search_name text NOT NULL
);


CREATE TABLE public.support_messages (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    ticket_id uuid NOT NULL,
    author text NOT NULL,
    person_id uuid,
    body text NOT NULL,
    CONSTRAINT support_messages_author_check CHECK ((author = ANY (ARRAY['buyer'::text, 'organization'::text, 'operator'::text])))
);


CREATE TABLE public.support_tickets (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    serial integer NOT NULL,
    scope text NOT NULL,
    status text NOT NULL,
    priority text NOT NULL,
    category text NOT NULL,
    subject text NOT NULL,
    assignee_id uuid,
    order_id uuid,
    person_id uuid,
    updated_at timestamp(3) with time zone NOT NULL,
    CONSTRAINT support_tickets_category_check CHECK ((category = ANY (ARRAY['buyer_payment'::text, 'buyer_tickets'::text, 'buyer_prize'::text, 'privacy'::text, 'billing'::text, 'technical'::text, 'other'::text]))),
    CONSTRAINT support_tickets_priority_check CHECK ((priority = ANY (ARRAY['low'::text, 'normal'::text, 'high'::text, 'urgent'::text]))),
    CONSTRAINT support_tickets_scope_check CHECK ((scope = ANY (ARRAY['buyer_org'::text, 'org_platform'::text]))),
    CONSTRAINT support_tickets_status_check CHECK ((status = ANY (ARRAY['open'::text, 'in_progress'::text, 'waiting'::text, 'resolved'::text, 'closed'::text])))
);


CREATE TABLE public.tenants (
    id uuid NOT NULL,
    name text NOT NULL,
    country text NOT NULL,
    time_zone text NOT NULL,
    products text[] NOT NULL,
    plan_id uuid NOT NULL,
    suspended boolean NOT NULL,
    billing_restricted boolean NOT NULL,
    payment_details jsonb NOT NULL,
    credentials jsonb NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    enabled_apis text[] DEFAULT '{}'::text[] NOT NULL,
    CONSTRAINT tenants_country_check CHECK ((country = ANY (ARRAY['BR'::text, 'MX'::text])))
);


CREATE TABLE public.tickets (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    raffle_id uuid NOT NULL,
    order_id uuid NOT NULL,
    number integer NOT NULL,
    code text NOT NULL
);


CREATE TABLE public.tuition_plans (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    amount_cents bigint NOT NULL,
    fine_basis_points integer NOT NULL,
    monthly_interest_basis_points integer NOT NULL,
    student_id uuid NOT NULL,
    due_day integer NOT NULL,
    days_ahead integer NOT NULL,
    first_period text NOT NULL,
    last_period text NOT NULL,
    next_period text NOT NULL,
    next_issue_on date
);


CREATE TABLE public.uploads (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    content bytea NOT NULL,
    image_type text
);


CREATE TABLE public.users (
    id uuid NOT NULL,
    email text NOT NULL,
    name text NOT NULL,
    password_hash text NOT NULL,
    is_operator boolean NOT NULL,
    created_at timestamp(3) with time zone NOT NULL
);


CREATE TABLE public.webhook_attempts (
    delivery_id uuid NOT NULL,
    claim integer NOT NULL,
    tenant_id uuid NOT NULL,
    cycle integer NOT NULL,
    number integer NOT NULL,
    started_at timestamp(3) with time zone NOT NULL,
    duration_ms integer NOT NULL,
    url text NOT NULL,
    header_lines text NOT NULL,
    response_status integer,
    response_excerpt text,
    error text,
    is_enriched boolean DEFAULT false NOT NULL
);


CREATE TABLE public.webhook_consents (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    endpoint_id uuid NOT NULL,
    user_id uuid NOT NULL,
    version text NOT NULL,
    url text NOT NULL,
    ended_at timestamp(3) with time zone,
    end_reason text,
    CONSTRAINT webhook_consents_end_reason_check CHECK ((end_reason = ANY (ARRAY['withdrawn'::text, 'url_changed'::text, 'endpoint_deleted'::text, 'superseded'::text])))
);


CREATE TABLE public.webhook_deliveries (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    endpoint_id uuid NOT NULL,
    event_id text NOT NULL,
    event_type text NOT NULL,
    status text NOT NULL,
    reason text,
    cycle integer NOT NULL,
    cycle_started_at timestamp(3) with time zone NOT NULL,
    attempt_count integer NOT NULL,
    queued_resends integer NOT NULL,
    due_at timestamp(3) with time zone,
    claims integer NOT NULL,
    claimed_until timestamp(3) with time zone,
    CONSTRAINT webhook_deliveries_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'delivering'::text, 'succeeded'::text, 'failed'::text, 'abandoned'::text, 'skipped'::text])))
)
WITH (fillfactor='50');


CREATE TABLE public.webhook_endpoints (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    product text NOT NULL,
    name text,
    url text NOT NULL,
    event_types text[] NOT NULL,
    status text NOT NULL,
    rate_limit_per_second integer,
    secret text NOT NULL,
    previous_secret text,
    grace_ends_at timestamp(3) with time zone,
    consecutive_failures integer NOT NULL,
    failure_round integer NOT NULL,
    next_probe_at timestamp(3) with time zone,
    verified_at timestamp(3) with time zone,
    ping_delivery_id uuid,
    missed_since timestamp(3) with time zone,
    consent_id uuid,
    CONSTRAINT webhook_endpoints_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'active'::text, 'paused'::text, 'disabled'::text, 'deleted'::text])))
);


CREATE TABLE public.webhook_recoveries (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    endpoint_id uuid NOT NULL,
    since timestamp(3) with time zone NOT NULL,
    status text NOT NULL,
    total integer,
    examined integer NOT NULL,
    queued integer NOT NULL,
    over_limit integer NOT NULL,
    reached_at timestamp(3) with time zone NOT NULL,
    reached_id text NOT NULL,
    CONSTRAINT webhook_recoveries_status_check CHECK ((status = ANY (ARRAY['running'::text, 'completed'::text, 'stopped'::text])))
);


CREATE TABLE public.whatsapp_messages (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    created_at timestamp(3) with time zone NOT NULL,
    product text NOT NULL,
    template text NOT NULL,
    subject_id uuid NOT NULL,
    person_id uuid NOT NULL,
    status text NOT NULL,
    error text,
    tries integer NOT NULL,
    CONSTRAINT whatsapp_messages_status_check CHECK ((status = ANY (ARRAY['queued'::text, 'accepted'::text, 'sent'::text, 'delivered'::text, 'read'::text, 'failed'::text, 'cancelled'::text])))
);


ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.job_common DEFAULT;


ALTER TABLE ONLY pgboss.queue_stats ATTACH PARTITION pgboss.queue_stats_20270105 FOR VALUES FROM ('2027-01-05 00:00:00+00') TO ('2027-01-06 00:00:00+00');


ALTER TABLE ONLY pgboss.queue_stats ATTACH PARTITION pgboss.queue_stats_20270106 FOR VALUES FROM ('2027-01-06 00:00:00+00') TO ('2027-01-07 00:00:00+00');


ALTER TABLE ONLY public.mikro_orm_migrations ALTER COLUMN id SET DEFAULT nextval('public.mikro_orm_migrations_id_seq'::regclass);


INSERT INTO pgboss.instance VALUES
	('e02cd4a5-2c49-448c-9fd2-33b953aa1684', NULL, 'vm', 11451, '12.40.0', 'v26.15.1', 'kermes-jobs', 30, false, false, true, false, false, 4, 1, 1, 0, '[]', '{"cpu": null, "rss": 179802112, "cgroup": 1, "cpuLimit": 2, "heapUsed": 61020080, "heapLimit": 4395630592, "loopDelay": null, "memoryUsed": null, "memoryLimit": 25272467456, "cpuThrottled": null, "loopDelayMax": null, "loopUtilization": null}', '{"max": 4, "adapter": "pg", "backend": "postgres", "migrate": true, "reindex": true, "schedule": false, "supervise": false, "createSchema": true, "useListenNotify": false, "bamIntervalSeconds": 60, "flowIntervalSeconds": 5, "warningRetentionDays": 365, "monitorIntervalSeconds": 60, "queueStatRetentionDays": 7, "reindexIntervalSeconds": 86400, "instanceHeartbeatSeconds": 30, "superviseIntervalSeconds": 60, "queueCacheIntervalSeconds": 60, "cronMonitorIntervalSeconds": 1, "maintenanceIntervalSeconds": 600, "clockMonitorIntervalSeconds": 600}', 0, NULL, '2027-01-05 18:34:28.429979+00', '2027-01-05 18:34:28.429979+00', '2027-01-05 18:34:28.576067+00'),
	('e41b0c86-9759-4a32-a057-42ae1cbefc0f', NULL, 'vm', 11386, '12.40.0', 'v26.15.1', 'kermes-jobs', 30, false, false, true, false, false, 4, 1, 1, 0, '[]', '{"cpu": null, "rss": 178221056, "cgroup": 1, "cpuLimit": 2, "heapUsed": 61009096, "heapLimit": 4395630592, "loopDelay": null, "memoryUsed": null, "memoryLimit": 25272467456, "cpuThrottled": null, "loopDelayMax": null, "loopUtilization": null}', '{"max": 4, "adapter": "pg", "backend": "postgres", "migrate": true, "reindex": true, "schedule": false, "supervise": false, "createSchema": true, "useListenNotify": false, "bamIntervalSeconds": 60, "flowIntervalSeconds": 5, "warningRetentionDays": 365, "monitorIntervalSeconds": 60, "queueStatRetentionDays": 7, "reindexIntervalSeconds": 86400, "instanceHeartbeatSeconds": 30, "superviseIntervalSeconds": 60, "queueCacheIntervalSeconds": 60, "cronMonitorIntervalSeconds": 1, "maintenanceIntervalSeconds": 600, "clockMonitorIntervalSeconds": 600}', 0, NULL, '2027-01-05 18:34:21.197425+00', '2027-01-05 18:34:21.197425+00', '2027-01-05 18:34:21.662366+00'),
	('43fd9569-57ea-44cd-9f56-b6cf9bd8f46d', NULL, 'vm', 11340, '12.40.0', 'v26.15.1', 'kermes-jobs', 30, true, true, true, false, false, 4, 2, 1, 0, '[]', '{"cpu": null, "rss": 179875840, "cgroup": 1, "cpuLimit": 2, "heapUsed": 62706936, "heapLimit": 4395630592, "loopDelay": null, "memoryUsed": null, "memoryLimit": 25272467456, "cpuThrottled": null, "loopDelayMax": null, "loopUtilization": null}', '{"max": 4, "adapter": "pg", "backend": "postgres", "migrate": true, "reindex": true, "schedule": true, "supervise": true, "createSchema": true, "useListenNotify": true, "bamIntervalSeconds": 60, "flowIntervalSeconds": 5, "warningRetentionDays": 365, "monitorIntervalSeconds": 60, "queueStatRetentionDays": 7, "reindexIntervalSeconds": 86400, "instanceHeartbeatSeconds": 30, "superviseIntervalSeconds": 60, "queueCacheIntervalSeconds": 60, "cronMonitorIntervalSeconds": 1, "maintenanceIntervalSeconds": 600, "clockMonitorIntervalSeconds": 600}', 0, NULL, '2027-01-05 18:34:19.012423+00', '2027-01-05 18:34:19.012423+00', '2027-01-05 18:34:31.365975+00'),
	('6464f6fe-6b92-4ef0-a9b9-9d5234fd04af', NULL, 'vm', 11498, '12.40.0', 'v26.15.1', 'kermes-jobs', 30, false, false, true, false, false, 4, 1, 1, 0, '[]', '{"cpu": null, "rss": 180789248, "cgroup": 1, "cpuLimit": 2, "heapUsed": 51822672, "heapLimit": 4395630592, "loopDelay": null, "memoryUsed": null, "memoryLimit": 25272467456, "cpuThrottled": null, "loopDelayMax": null, "loopUtilization": null}', '{"max": 4, "adapter": "pg", "backend": "postgres", "migrate": true, "reindex": true, "schedule": false, "supervise": false, "createSchema": true, "useListenNotify": false, "bamIntervalSeconds": 60, "flowIntervalSeconds": 5, "warningRetentionDays": 365, "monitorIntervalSeconds": 60, "queueStatRetentionDays": 7, "reindexIntervalSeconds": 86400, "instanceHeartbeatSeconds": 30, "superviseIntervalSeconds": 60, "queueCacheIntervalSeconds": 60, "cronMonitorIntervalSeconds": 1, "maintenanceIntervalSeconds": 600, "clockMonitorIntervalSeconds": 600}', 0, NULL, '2027-01-05 18:34:30.339763+00', '2027-01-05 18:34:30.339763+00', '2027-01-05 18:34:30.662296+00'),
	('e7a93d65-3caf-4407-8c2d-eec3255b5386', NULL, 'vm', 11627, '12.40.0', 'v26.15.1', 'kermes-jobs', 30, false, false, true, false, false, 4, 1, 1, 0, '[]', '{"cpu": null, "rss": 179773440, "cgroup": 1, "cpuLimit": 2, "heapUsed": 51781504, "heapLimit": 4395630592, "loopDelay": null, "memoryUsed": null, "memoryLimit": 25272467456, "cpuThrottled": null, "loopDelayMax": null, "loopUtilization": null}', '{"max": 4, "adapter": "pg", "backend": "postgres", "migrate": true, "reindex": true, "schedule": false, "supervise": false, "createSchema": true, "useListenNotify": false, "bamIntervalSeconds": 60, "flowIntervalSeconds": 5, "warningRetentionDays": 365, "monitorIntervalSeconds": 60, "queueStatRetentionDays": 7, "reindexIntervalSeconds": 86400, "instanceHeartbeatSeconds": 30, "superviseIntervalSeconds": 60, "queueCacheIntervalSeconds": 60, "cronMonitorIntervalSeconds": 1, "maintenanceIntervalSeconds": 600, "clockMonitorIntervalSeconds": 600}', 0, NULL, '2027-01-05 18:34:33.725478+00', '2027-01-05 18:34:33.725478+00', NULL),
	('cb6fa197-b7c4-47b1-8658-3838363c70c7', NULL, 'vm', 11645, '12.40.0', 'v26.15.1', 'kermes-jobs', 30, false, false, true, false, false, 4, 1, 1, 0, '[]', '{"cpu": null, "rss": 179015680, "cgroup": 1, "cpuLimit": 2, "heapUsed": 61499840, "heapLimit": 4395630592, "loopDelay": null, "memoryUsed": null, "memoryLimit": 25272467456, "cpuThrottled": null, "loopDelayMax": null, "loopUtilization": null}', '{"max": 4, "adapter": "pg", "backend": "postgres", "migrate": true, "reindex": true, "schedule": false, "supervise": false, "createSchema": true, "useListenNotify": false, "bamIntervalSeconds": 60, "flowIntervalSeconds": 5, "warningRetentionDays": 365, "monitorIntervalSeconds": 60, "queueStatRetentionDays": 7, "reindexIntervalSeconds": 86400, "instanceHeartbeatSeconds": 30, "superviseIntervalSeconds": 60, "queueCacheIntervalSeconds": 60, "cronMonitorIntervalSeconds": 1, "maintenanceIntervalSeconds": 600, "clockMonitorIntervalSeconds": 600}', 0, NULL, '2027-01-05 18:34:36.868534+00', '2027-01-05 18:34:36.868534+00', '2027-01-05 18:34:37.10794+00');


INSERT INTO pgboss.job_common VALUES
	('7144d690-526e-4796-960c-410034b6b592', 'raffle-deadlines', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:20.048951+00', '2027-01-05 18:34:20.048951+00', '2027-01-05 18:34:20.063159+00', '2027-01-05 18:34:20.083817+00', '2027-01-19 18:34:20.048951+00', NULL, NULL, 'short', '2027-01-05 18:34:20.063159+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('93a9de44-bfd8-48dc-a275-b77fe2885c6a', 'analyze-grown-tables', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:20.048951+00', '2027-01-05 18:34:20.048951+00', '2027-01-05 18:34:20.064396+00', '2027-01-05 18:34:20.100611+00', '2027-01-19 18:34:20.048951+00', NULL, NULL, 'short', '2027-01-05 18:34:20.064396+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('fece1540-7166-41d0-9e23-e1f30a606638', 'deliver-due-webhooks', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:20.048951+00', '2027-01-05 18:34:20.048951+00', '2027-01-05 18:34:20.065256+00', '2027-01-05 18:34:20.10148+00', '2027-01-19 18:34:20.048951+00', NULL, NULL, 'short', '2027-01-05 18:34:20.065256+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3b57efda-6a53-4d27-8dd2-b0cb46214c22', 'deliver-due-webhooks', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:21.026137+00', '2027-01-05 18:34:21.026137+00', '2027-01-05 18:34:21.03555+00', '2027-01-05 18:34:21.043692+00', '2027-01-19 18:34:21.026137+00', NULL, NULL, 'short', '2027-01-05 18:34:21.03555+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('6a2eb03c-9617-430e-aa03-ab00093897ba', 'raffle-deadlines', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:21.026137+00', '2027-01-05 18:34:21.026137+00', '2027-01-05 18:34:21.036236+00', '2027-01-05 18:34:21.046459+00', '2027-01-19 18:34:21.026137+00', NULL, NULL, 'short', '2027-01-05 18:34:21.036236+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5b334c3d-780d-4a73-9a90-486573e62954', 'raffle-deadlines', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:22.021148+00', '2027-01-05 18:34:22.021148+00', '2027-01-05 18:34:22.029694+00', '2027-01-05 18:34:22.039587+00', '2027-01-19 18:34:22.021148+00', NULL, NULL, 'short', '2027-01-05 18:34:22.029694+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('c3398882-420c-4d59-ba94-332847f00214', 'deliver-due-webhooks', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:22.021148+00', '2027-01-05 18:34:22.021148+00', '2027-01-05 18:34:22.029819+00', '2027-01-05 18:34:22.040348+00', '2027-01-19 18:34:22.021148+00', NULL, NULL, 'short', '2027-01-05 18:34:22.029819+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d5410041-5131-4feb-8b03-db14b2e94400', 'analyze-grown-tables', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:22.021148+00', '2027-01-05 18:34:22.021148+00', '2027-01-05 18:34:22.030306+00', '2027-01-05 18:34:22.042098+00', '2027-01-19 18:34:22.021148+00', NULL, NULL, 'short', '2027-01-05 18:34:22.030306+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('9c4c4129-5e81-4030-8ac6-5fbb72111694', 'deliver-webhooks', 0, '{"endpointIds": ["01a2e721-81df-7291-9455-83b6255bc91d"]}', 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:22.557674+00', '2027-01-05 18:34:22.557674+00', '2027-01-05 18:34:22.572226+00', '2027-01-05 18:34:22.579522+00', '2027-01-19 18:34:22.557674+00', NULL, NULL, 'standard', '2027-01-05 18:34:22.572226+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5579d27c-df97-4c44-a946-4bae82849967', 'deliver-webhooks', 0, '{"endpointIds": ["01a2e721-81ae-75d6-bf3a-bb3e8b44f18f"]}', 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:22.641746+00', '2027-01-05 18:34:22.641746+00', '2027-01-05 18:34:22.651522+00', '2027-01-05 18:34:22.656937+00', '2027-01-19 18:34:22.641746+00', NULL, NULL, 'standard', '2027-01-05 18:34:22.651522+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('2354f65b-3bce-41de-945d-d1e7fe2c6175', 'continue-recovery', 0, '{"tenantId": "01a2e721-7e2e-746f-8021-633565e08fad", "recoveryId": "01a2e721-8233-7703-b18d-f516caf2ba39"}', 'completed', 20, 0, 5, false, NULL, 120, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:22.641746+00', '2027-01-05 18:34:22.641746+00', '2027-01-05 18:34:22.651498+00', '2027-01-05 18:34:22.676976+00', '2027-01-19 18:34:22.641746+00', NULL, NULL, 'standard', '2027-01-05 18:34:22.651498+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('060b42ee-d87b-4d4f-8fef-f3a4a1931581', 'deliver-webhooks', 0, '{"endpointIds": ["01a2e721-81ae-75d6-bf3a-bb3e8b44f18f"]}', 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:22.693051+00', '2027-01-05 18:34:22.693051+00', '2027-01-05 18:34:22.72151+00', '2027-01-05 18:34:22.7255+00', '2027-01-19 18:34:22.693051+00', NULL, NULL, 'standard', '2027-01-05 18:34:22.72151+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('bb96f1ef-3e85-45fe-ac6e-8cdff04365ea', 'send-whatsapp-messages', 0, '{"tenantId": "01a2e721-7e2e-746f-8021-633565e08fad", "messageId": "01a2e721-8276-72ed-b558-4b43ffe8240c"}', 'completed', 5, 0, 10, false, NULL, 90, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:22.693051+00', '2027-01-05 18:34:22.693051+00', '2027-01-05 18:34:22.722012+00', '2027-01-05 18:34:22.779417+00', '2027-01-19 18:34:22.693051+00', NULL, NULL, 'standard', '2027-01-05 18:34:22.722012+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d20105cf-a76c-4bf5-b7c8-81d2cd17e0d9', 'send-whatsapp-messages', 0, '{"tenantId": "01a2e721-7e2e-746f-8021-633565e08fad", "messageId": "01a2e721-82c3-73dc-b181-c999ff6f217f"}', 'completed', 5, 0, 10, false, NULL, 90, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:22.772593+00', '2027-01-05 18:34:22.772593+00', '2027-01-05 18:34:22.795519+00', '2027-01-05 18:34:22.818849+00', '2027-01-19 18:34:22.772593+00', NULL, NULL, 'standard', '2027-01-05 18:34:22.795519+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('1254a58f-2df7-42ae-a23f-df1151e5301d', 'deliver-webhooks', 0, '{"endpointIds": ["01a2e721-81ae-75d6-bf3a-bb3e8b44f18f"]}', 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:22.80143+00', '2027-01-05 18:34:22.80143+00', '2027-01-05 18:34:22.820901+00', '2027-01-05 18:34:22.826358+00', '2027-01-19 18:34:22.80143+00', NULL, NULL, 'standard', '2027-01-05 18:34:22.820901+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5b556af3-92b6-44fc-9d5c-f4eed2c68c83', 'deliver-webhooks', 0, '{"endpointIds": ["01a2e721-81ae-75d6-bf3a-bb3e8b44f18f"]}', 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:22.853159+00', '2027-01-05 18:34:22.853159+00', '2027-01-05 18:34:22.872338+00', '2027-01-05 18:34:22.876712+00', '2027-01-19 18:34:22.853159+00', NULL, NULL, 'standard', '2027-01-05 18:34:22.872338+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ad8b34c0-5b64-4266-9976-c4244d9407f0', 'deliver-webhooks', 0, '{"endpointIds": ["01a2e721-81ae-75d6-bf3a-bb3e8b44f18f"]}', 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:22.979554+00', '2027-01-05 18:34:22.979554+00', '2027-01-05 18:34:22.995585+00', '2027-01-05 18:34:22.998645+00', '2027-01-19 18:34:22.979554+00', NULL, NULL, 'standard', '2027-01-05 18:34:22.995585+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('e6ea4fb2-bd93-4920-bce8-214b7e6a5d5f', 'deliver-due-webhooks', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:23.025258+00', '2027-01-05 18:34:23.025258+00', '2027-01-05 18:34:23.035996+00', '2027-01-05 18:34:23.038719+00', '2027-01-19 18:34:23.025258+00', NULL, NULL, 'short', '2027-01-05 18:34:23.035996+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('7c3aa74a-e295-45f4-8c2f-215a851df677', 'raffle-deadlines', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:23.025258+00', '2027-01-05 18:34:23.025258+00', '2027-01-05 18:34:23.035383+00', '2027-01-05 18:34:23.039543+00', '2027-01-19 18:34:23.025258+00', NULL, NULL, 'short', '2027-01-05 18:34:23.035383+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('4bac7b92-9802-48dc-980c-11f508f6406f', 'run-sales-import', 0, '{"importId": "01a2e721-8357-72f1-8c46-a74dc2d1a7cd", "tenantId": "01a2e721-7e2e-746f-8021-633565e08fad"}', 'completed', 5, 0, 5, false, NULL, 3600, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:22.929315+00', '2027-01-05 18:34:22.929315+00', '2027-01-05 18:34:22.940882+00', '2027-01-05 18:34:23.144212+00', '2027-01-19 18:34:22.929315+00', NULL, NULL, 'standard', '2027-01-05 18:34:22.940882+00', 60, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('72d2ed89-51a2-41e1-a413-cdf55a427bef', 'deliver-due-webhooks', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:24.024807+00', '2027-01-05 18:34:24.024807+00', '2027-01-05 18:34:24.032947+00', '2027-01-05 18:34:24.038515+00', '2027-01-19 18:34:24.024807+00', NULL, NULL, 'short', '2027-01-05 18:34:24.032947+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('626b1031-d511-43ea-8b80-eabd83f51ce7', 'raffle-deadlines', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:24.024807+00', '2027-01-05 18:34:24.024807+00', '2027-01-05 18:34:24.033445+00', '2027-01-05 18:34:24.038908+00', '2027-01-19 18:34:24.024807+00', NULL, NULL, 'short', '2027-01-05 18:34:24.033445+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('032696b5-23c7-4749-8ee4-64f6aefec99a', 'analyze-grown-tables', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:24.024807+00', '2027-01-05 18:34:24.024807+00', '2027-01-05 18:34:24.033774+00', '2027-01-05 18:34:24.039547+00', '2027-01-19 18:34:24.024807+00', NULL, NULL, 'short', '2027-01-05 18:34:24.033774+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('0f248613-c568-4fd6-9652-0055a3941672', 'deliver-due-webhooks', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:25.029694+00', '2027-01-05 18:34:25.029694+00', '2027-01-05 18:34:25.036206+00', '2027-01-05 18:34:25.053852+00', '2027-01-19 18:34:25.029694+00', NULL, NULL, 'short', '2027-01-05 18:34:25.036206+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('5c1805f2-38d8-4a27-ab83-dc29f186cfc6', 'raffle-deadlines', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:25.029694+00', '2027-01-05 18:34:25.029694+00', '2027-01-05 18:34:25.037121+00', '2027-01-05 18:34:25.055969+00', '2027-01-19 18:34:25.029694+00', NULL, NULL, 'short', '2027-01-05 18:34:25.037121+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('02b9f01a-754b-4d56-8f70-5006c12bae46', 'deliver-webhooks', 0, '{"endpointIds": ["01a2e721-81ae-75d6-bf3a-bb3e8b44f18f"]}', 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:25.104691+00', '2027-01-05 18:34:25.104691+00', '2027-01-05 18:34:25.113034+00', '2027-01-05 18:34:25.116449+00', '2027-01-19 18:34:25.104691+00', NULL, NULL, 'standard', '2027-01-05 18:34:25.113034+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('6c44cd17-153e-4344-b5a4-a8c5e751240c', 'analyze-grown-tables', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:26.037544+00', '2027-01-05 18:34:26.037544+00', '2027-01-05 18:34:26.047118+00', '2027-01-05 18:34:26.051295+00', '2027-01-19 18:34:26.037544+00', NULL, NULL, 'short', '2027-01-05 18:34:26.047118+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('f530d1a6-95f2-4f6c-97cf-21f7b6335054', 'raffle-deadlines', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:26.037544+00', '2027-01-05 18:34:26.037544+00', '2027-01-05 18:34:26.046441+00', '2027-01-05 18:34:26.051691+00', '2027-01-19 18:34:26.037544+00', NULL, NULL, 'short', '2027-01-05 18:34:26.046441+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('da54afe3-e0b0-452a-be37-e7266645abcd', 'deliver-due-webhooks', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:26.037544+00', '2027-01-05 18:34:26.037544+00', '2027-01-05 18:34:26.048752+00', '2027-01-05 18:34:26.054254+00', '2027-01-19 18:34:26.037544+00', NULL, NULL, 'short', '2027-01-05 18:34:26.048752+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('b09ab1fd-08eb-4aee-a1d0-28eef7a5f33b', 'deliver-due-webhooks', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:27.041143+00', '2027-01-05 18:34:27.041143+00', '2027-01-05 18:34:27.045714+00', '2027-01-05 18:34:27.047889+00', '2027-01-19 18:34:27.041143+00', NULL, NULL, 'short', '2027-01-05 18:34:27.045714+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d9ce1c56-6e1b-4e91-a8d4-bbb4d8b3c022', 'raffle-deadlines', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:27.041143+00', '2027-01-05 18:34:27.041143+00', '2027-01-05 18:34:27.045694+00', '2027-01-05 18:34:27.052999+00', '2027-01-19 18:34:27.041143+00', NULL, NULL, 'short', '2027-01-05 18:34:27.045694+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('12a9a8d0-abc5-4727-80ef-afd7fd0dcab4', 'deliver-webhooks', 0, '{"endpointIds": ["01a2e721-81ae-75d6-bf3a-bb3e8b44f18f"]}', 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:27.160988+00', '2027-01-05 18:34:27.160988+00', '2027-01-05 18:34:27.175506+00', '2027-01-05 18:34:27.182458+00', '2027-01-19 18:34:27.160988+00', NULL, NULL, 'standard', '2027-01-05 18:34:27.175506+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d39947b9-5957-4cf7-b664-fb0854b24f8a', 'deliver-due-webhooks', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:28.046719+00', '2027-01-05 18:34:28.046719+00', '2027-01-05 18:34:28.061811+00', '2027-01-05 18:34:28.066285+00', '2027-01-19 18:34:28.046719+00', NULL, NULL, 'short', '2027-01-05 18:34:28.061811+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('b83e009a-7c7f-4c3a-814c-3a83c7b524e7', 'analyze-grown-tables', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:28.046719+00', '2027-01-05 18:34:28.046719+00', '2027-01-05 18:34:28.062775+00', '2027-01-05 18:34:28.068099+00', '2027-01-19 18:34:28.046719+00', NULL, NULL, 'short', '2027-01-05 18:34:28.062775+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('ee2a5dee-6e8d-4368-b0d4-5049c783da6b', 'raffle-deadlines', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:28.046719+00', '2027-01-05 18:34:28.046719+00', '2027-01-05 18:34:28.06293+00', '2027-01-05 18:34:28.068538+00', '2027-01-19 18:34:28.046719+00', NULL, NULL, 'short', '2027-01-05 18:34:28.06293+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('92d250cd-f47f-497e-8e4d-7a4dcc3f1f72', 'announce-lottery-draw', 0, '{"number": 1, "lottery": "mega-sena", "tenantId": "01a2e721-7e2e-746f-8021-633565e08fad"}', 'completed', 20, 0, 5, true, 3600, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:28.560608+00', '2027-01-05 18:34:28.560608+00', '2027-01-05 18:34:28.573392+00', '2027-01-05 18:34:28.583934+00', '2027-01-19 18:34:28.560608+00', NULL, NULL, 'standard', '2027-01-05 18:34:28.573392+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('bec273dd-778c-41e2-ae48-ce842d996e99', 'deliver-webhooks', 0, '{"endpointIds": ["01a2e721-81cc-7383-9ddf-3bed8fb3b8ef"]}', 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:28.579078+00', '2027-01-05 18:34:28.579078+00', '2027-01-05 18:34:28.584067+00', '2027-01-05 18:34:28.585429+00', '2027-01-19 18:34:28.579078+00', NULL, NULL, 'standard', '2027-01-05 18:34:28.584067+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('c5088b0d-66fe-4b9d-9862-1771e7f46087', 'run-game-import', 0, '{"importId": "01a2e721-99f7-76e5-9b7f-1ea8fdde7f30", "tenantId": "01a2e721-7e2e-746f-8021-633565e08fad"}', 'completed', 5, 0, 5, false, NULL, 3600, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:28.725941+00', '2027-01-05 18:34:28.725941+00', '2027-01-05 18:34:28.731249+00', '2027-01-05 18:34:28.994175+00', '2027-01-19 18:34:28.725941+00', NULL, NULL, 'standard', '2027-01-05 18:34:28.731249+00', 60, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('66de17e7-8d54-4b4a-9663-5606f26d9ffd', 'raffle-deadlines', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:29.046005+00', '2027-01-05 18:34:29.046005+00', '2027-01-05 18:34:29.053436+00', '2027-01-05 18:34:29.069447+00', '2027-01-19 18:34:29.046005+00', NULL, NULL, 'short', '2027-01-05 18:34:29.053436+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('c1f90cdf-ba52-4937-8840-4835b7d70ed5', 'analyze-grown-tables', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:30.056787+00', '2027-01-05 18:34:30.056787+00', '2027-01-05 18:34:30.062897+00', '2027-01-05 18:34:30.071618+00', '2027-01-19 18:34:30.056787+00', NULL, NULL, 'short', '2027-01-05 18:34:30.062897+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('cb54a483-2c26-49d2-8eeb-bd5b5e2e7083', 'deliver-due-webhooks', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:31.056402+00', '2027-01-05 18:34:31.056402+00', '2027-01-05 18:34:31.073745+00', '2027-01-05 18:34:31.080958+00', '2027-01-19 18:34:31.056402+00', NULL, NULL, 'short', '2027-01-05 18:34:31.073745+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('65489a51-6051-4ed2-ab25-3995982f220c', 'raffle-deadlines', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:31.056402+00', '2027-01-05 18:34:31.056402+00', '2027-01-05 18:34:31.076004+00', '2027-01-05 18:34:31.081503+00', '2027-01-19 18:34:31.056402+00', NULL, NULL, 'short', '2027-01-05 18:34:31.076004+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('c9e96ccd-c052-4685-aad5-8a7f667f97c9', 'run-invoice-import', 0, '{"importId": "01a2e721-a2ea-722a-820a-abbf58097965", "tenantId": "01a2e721-7e2e-746f-8021-633565e08fad"}', 'completed', 5, 0, 5, false, NULL, 3600, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:31.015026+00', '2027-01-05 18:34:31.015026+00', '2027-01-05 18:34:31.023534+00', '2027-01-05 18:34:31.340046+00', '2027-01-19 18:34:31.015026+00', NULL, NULL, 'standard', '2027-01-05 18:34:31.023534+00', 60, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('448125e6-d2a5-46dd-8fbf-20204783140d', 'deliver-due-webhooks', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:29.046005+00', '2027-01-05 18:34:29.046005+00', '2027-01-05 18:34:29.053494+00', '2027-01-05 18:34:29.0699+00', '2027-01-19 18:34:29.046005+00', NULL, NULL, 'short', '2027-01-05 18:34:29.053494+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('d9c32051-f413-460c-bcfd-3eb23979daab', 'invoice-calendar', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:30.056787+00', '2027-01-05 18:34:30.056787+00', '2027-01-05 18:34:30.06224+00', '2027-01-05 18:34:30.067607+00', '2027-01-19 18:34:30.056787+00', NULL, NULL, 'short', '2027-01-05 18:34:30.06224+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('9e01e60d-8913-495d-98a9-d91a4c8747ae', 'raffle-deadlines', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:30.056787+00', '2027-01-05 18:34:30.056787+00', '2027-01-05 18:34:30.063112+00', '2027-01-05 18:34:30.07698+00', '2027-01-19 18:34:30.056787+00', NULL, NULL, 'short', '2027-01-05 18:34:30.063112+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('442cd954-776e-45cf-9bd9-aabe22432313', 'deliver-webhooks', 0, '{"endpointIds": ["01a2e721-81cc-7383-9ddf-3bed8fb3b8ef"]}', 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:30.669432+00', '2027-01-05 18:34:30.669432+00', '2027-01-05 18:34:30.675814+00', '2027-01-05 18:34:30.67897+00', '2027-01-19 18:34:30.669432+00', NULL, NULL, 'standard', '2027-01-05 18:34:30.675814+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('c6cd3688-4ac9-4237-b3e5-d392c4521b59', 'write-wallet-report', 0, '{"reportId": "01a2e721-a1db-77c1-9556-4c25e3cd5e9e", "tenantId": "01a2e721-7e2e-746f-8021-633565e08fad"}', 'completed', 10, 0, 5, true, NULL, 3600, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:30.747201+00', '2027-01-05 18:34:30.747201+00', '2027-01-05 18:34:30.757561+00', '2027-01-05 18:34:30.887497+00', '2027-01-19 18:34:30.747201+00', NULL, NULL, 'standard', '2027-01-05 18:34:30.757561+00', 30, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('73950095-5299-4f6b-bce6-fd1886e6c400', 'deliver-webhooks', 0, '{"endpointIds": ["01a2e721-81df-7291-9455-83b6255bc91d"]}', 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:30.942869+00', '2027-01-05 18:34:30.942869+00', '2027-01-05 18:34:30.95141+00', '2027-01-05 18:34:30.954318+00', '2027-01-19 18:34:30.942869+00', NULL, NULL, 'standard', '2027-01-05 18:34:30.95141+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('1b29b331-c7b9-42ca-b474-1256d84aa661', 'deliver-webhooks', 0, '{"endpointIds": ["01a2e721-81df-7291-9455-83b6255bc91d"]}', 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:30.980609+00', '2027-01-05 18:34:30.980609+00', '2027-01-05 18:34:30.990591+00', '2027-01-05 18:34:30.993815+00', '2027-01-19 18:34:30.980609+00', NULL, NULL, 'standard', '2027-01-05 18:34:30.990591+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('3fdcb851-2bb1-4e8c-8ec2-2d98d80b51f4', 'deliver-due-webhooks', 0, NULL, 'completed', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:30.056787+00', '2027-01-05 18:34:30.056787+00', '2027-01-05 18:34:30.062276+00', '2027-01-05 18:34:30.074637+00', '2027-01-19 18:34:30.056787+00', NULL, NULL, 'short', '2027-01-05 18:34:30.062276+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('4e11c787-e2e1-421e-8e65-c13cce513cc1', 'announce-lottery-draw', 0, '{"number": 2, "lottery": "mega-sena", "tenantId": "01a2e721-7e2e-746f-8021-633565e08fad"}', 'completed', 20, 0, 5, true, 3600, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:30.632087+00', '2027-01-05 18:34:30.632087+00', '2027-01-05 18:34:30.656618+00', '2027-01-05 18:34:30.677756+00', '2027-01-19 18:34:30.632087+00', NULL, NULL, 'standard', '2027-01-05 18:34:30.656618+00', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('15b20b90-d2f5-45ef-baa8-da305f4cb584', 'deliver-webhooks', 0, '{"endpointIds": ["01a2e721-81cc-7383-9ddf-3bed8fb3b8ef"]}', 'created', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:35.008914+00', '2027-01-05 18:34:35.008914+00', NULL, NULL, '2027-01-19 18:34:35.008914+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('29278677-53cc-4370-93d1-2a3876e0301a', 'run-sales-import', 0, '{"importId": "01a2e721-b2cb-7461-b3ba-45f9a58f3726", "tenantId": "01a2e721-7e2e-746f-8021-633565e08fad"}', 'created', 5, 0, 5, false, NULL, 3600, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:35.077238+00', '2027-01-05 18:34:35.077238+00', NULL, NULL, '2027-01-19 18:34:35.077238+00', NULL, NULL, 'standard', NULL, 60, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('0c499f05-05a9-410b-b616-086fd75399e5', 'deliver-webhooks', 0, '{"endpointIds": ["01a2e721-81ae-75d6-bf3a-bb3e8b44f18f"]}', 'created', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:35.106268+00', '2027-01-05 18:34:35.106268+00', NULL, NULL, '2027-01-19 18:34:35.106268+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('fa16fe71-1621-497f-9472-54f7b4e6a44c', 'send-whatsapp-messages', 0, '{"tenantId": "01a2e721-7e2e-746f-8021-633565e08fad", "messageId": "01a2e721-b2fa-7091-8240-8f562be541bb"}', 'created', 5, 0, 10, false, NULL, 90, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:35.106268+00', '2027-01-05 18:34:35.106268+00', NULL, NULL, '2027-01-19 18:34:35.106268+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('a5b0233d-e2af-4844-bcae-8dc0fde91e9e', 'deliver-webhooks', 0, '{"endpointIds": ["01a2e721-81ae-75d6-bf3a-bb3e8b44f18f"]}', 'created', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:35.148536+00', '2027-01-05 18:34:35.148536+00', NULL, NULL, '2027-01-19 18:34:35.148536+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('e4ed395f-8c1f-4878-9b4e-5e3dca5dd9a2', 'deliver-webhooks', 0, '{"endpointIds": ["01a2e721-81ae-75d6-bf3a-bb3e8b44f18f"]}', 'created', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:35.16819+00', '2027-01-05 18:34:35.16819+00', NULL, NULL, '2027-01-19 18:34:35.16819+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('7371fbc4-54c4-4f5a-9128-454a5c2fed39', 'send-whatsapp-messages', 0, '{"tenantId": "01a2e721-7e2e-746f-8021-633565e08fad", "messageId": "01a2e721-b32c-7365-b9c0-1d2f2fe38b47"}', 'created', 5, 0, 10, false, NULL, 90, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:35.16819+00', '2027-01-05 18:34:35.16819+00', NULL, NULL, '2027-01-19 18:34:35.16819+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('8b437713-7825-476e-a4f7-8a77ce3a6919', 'deliver-webhooks', 0, '{"endpointIds": ["01a2e721-81ae-75d6-bf3a-bb3e8b44f18f"]}', 'created', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:35.198301+00', '2027-01-05 18:34:35.198301+00', NULL, NULL, '2027-01-19 18:34:35.198301+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('1c1ed565-ab1a-4354-8681-93a6339461a6', 'deliver-webhooks', 0, '{"endpointIds": ["01a2e721-81ae-75d6-bf3a-bb3e8b44f18f"]}', 'created', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:35.217968+00', '2027-01-05 18:34:35.217968+00', NULL, NULL, '2027-01-19 18:34:35.217968+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('182837ef-c750-4adc-8f8f-1e0c3bd752f4', 'check-gateway-payment', 0, '{"gateway": "stripe", "tenantId": "01a2e721-7e2e-746f-8021-633565e08fad", "paymentId": "cs_1"}', 'created', 60, 0, 1, true, 3600, 90, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:35.386284+00', '2027-01-05 18:34:35.386284+00', NULL, NULL, '2027-01-19 18:34:35.386284+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('22bdf02a-628a-4289-99f4-8e38e3ec05e7', 'announce-lottery-draw', 0, '{"number": 3, "lottery": "mega-sena", "tenantId": "01a2e721-7e2e-746f-8021-633565e08fad"}', 'created', 20, 0, 5, true, 3600, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:37.087252+00', '2027-01-05 18:34:37.087252+00', NULL, NULL, '2027-01-19 18:34:37.087252+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('10c9362a-1629-4498-a8ea-ce8ae3a7e203', 'run-simulation', 0, '{"tenantId": "01a2e721-7e2e-746f-8021-633565e08fad", "simulationId": "01a2e721-baf9-72cc-b604-8e8270533992"}', 'created', 5, 0, 5, false, NULL, 3600, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:37.172102+00', '2027-01-05 18:34:37.172102+00', NULL, NULL, '2027-01-19 18:34:37.172102+00', NULL, NULL, 'standard', NULL, 30, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('570a9e0a-597c-4b85-af49-20b00adfdff3', 'write-wallet-report', 0, '{"reportId": "01a2e721-bb2e-733c-8c3c-dc8debcc44b7", "tenantId": "01a2e721-7e2e-746f-8021-633565e08fad"}', 'created', 10, 0, 5, true, NULL, 3600, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:37.228823+00', '2027-01-05 18:34:37.228823+00', NULL, NULL, '2027-01-19 18:34:37.228823+00', NULL, NULL, 'standard', NULL, 30, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('7e74246d-bf88-4e15-890d-8e419170aea9', 'deliver-webhooks', 0, '{"endpointIds": ["01a2e721-81df-7291-9455-83b6255bc91d"]}', 'created', 2, 0, 0, false, NULL, 900, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:37.293874+00', '2027-01-05 18:34:37.293874+00', NULL, NULL, '2027-01-19 18:34:37.293874+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('13717f4a-75a6-49b9-93a8-ead270d3e383', 'run-invoice-import', 0, '{"importId": "01a2e721-bb9c-70d4-822f-f838348f6b2e", "tenantId": "01a2e721-7e2e-746f-8021-633565e08fad"}', 'created', 5, 0, 5, false, NULL, 3600, 600, NULL, NULL, NULL, NULL, '2027-01-05 18:34:37.337257+00', '2027-01-05 18:34:37.337257+00', NULL, NULL, '2027-01-19 18:34:37.337257+00', NULL, NULL, 'standard', NULL, 60, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);


INSERT INTO pgboss.queue VALUES
	('__pgboss__send-it', 'standard', 2, 0, false, NULL, 900, 1209600, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:18.995096+00', '2027-01-05 18:34:18.995096+00'),
	('continue-recovery', 'standard', 20, 5, false, NULL, 120, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.059116+00', '2027-01-05 18:34:36.94294+00'),
	('raffle-deadlines', 'short', 2, 0, false, NULL, 900, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.061503+00', '2027-01-05 18:34:36.945097+00'),
	('run-sales-import', 'standard', 5, 5, false, NULL, 3600, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', 60, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.064677+00', '2027-01-05 18:34:36.949052+00'),
	('import-lottery-results', 'standard', 5, 5, false, NULL, 600, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.066494+00', '2027-01-05 18:34:36.954355+00'),
	('sync-lottery-results', 'short', 0, 0, false, NULL, 3600, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.068274+00', '2027-01-05 18:34:36.958942+00'),
	('announce-lottery-draw', 'standard', 20, 5, true, 3600, 900, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.070074+00', '2027-01-05 18:34:36.962096+00'),
	('run-game-import', 'standard', 5, 5, false, NULL, 3600, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', 60, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.072039+00', '2027-01-05 18:34:36.964665+00'),
	('run-simulation', 'standard', 5, 5, false, NULL, 3600, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', 30, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.073811+00', '2027-01-05 18:34:36.966351+00'),
	('analyze-grown-tables', 'short', 2, 0, false, NULL, 900, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.017592+00', '2027-01-05 18:34:36.888329+00'),
	('prune-credentials', 'short', 2, 0, false, NULL, 900, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.020192+00', '2027-01-05 18:34:36.891929+00'),
	('mail-reset-link', 'standard', 3, 30, false, NULL, 900, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.022426+00', '2027-01-05 18:34:36.898478+00'),
	('prune-rate-windows', 'short', 2, 0, false, NULL, 900, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.024446+00', '2027-01-05 18:34:36.901853+00'),
	('write-wallet-report', 'standard', 10, 5, true, NULL, 3600, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', 30, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.077745+00', '2027-01-05 18:34:36.970991+00'),
	('prune-lottery-reports-and-runs', 'short', 2, 0, false, NULL, 900, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.079771+00', '2027-01-05 18:34:36.976029+00'),
	('invoice-calendar', 'short', 2, 0, false, NULL, 900, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.082413+00', '2027-01-05 18:34:36.978242+00'),
	('run-invoice-import', 'standard', 5, 5, false, NULL, 3600, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', 60, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.086004+00', '2027-01-05 18:34:36.984324+00'),
	('prune-uploads', 'short', 2, 0, false, NULL, 900, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.026512+00', '2027-01-05 18:34:36.905301+00'),
	('check-gateway-payment', 'standard', 60, 1, true, 3600, 90, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.028538+00', '2027-01-05 18:34:36.910505+00'),
	('email-notification', 'standard', 12, 30, true, 14400, 900, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.030609+00', '2027-01-05 18:34:36.91367+00'),
	('send-whatsapp-messages', 'standard', 5, 10, false, NULL, 90, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.033123+00', '2027-01-05 18:34:36.917718+00'),
	('prune-events', 'short', 2, 0, false, NULL, 900, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.036896+00', '2027-01-05 18:34:36.923886+00'),
	('deliver-webhooks', 'standard', 2, 0, false, NULL, 900, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.050385+00', '2027-01-05 18:34:36.932824+00'),
	('deliver-due-webhooks', 'short', 2, 0, false, NULL, 900, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.053543+00', '2027-01-05 18:34:36.937711+00'),
	('abandon-held-deliveries', 'short', 2, 0, false, NULL, 900, 1209600, 600, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, true, NULL, NULL, NULL, NULL, NULL, '2027-01-05 18:34:19.057176+00', '2027-01-05 18:34:36.939839+00');


INSERT INTO pgboss.schedule VALUES
	('prune-credentials', '', 'cron', '0 17 * * * *', 'UTC', NULL, '{"precision": "second"}', '2027-01-05 18:34:19.745118+00', '2027-01-05 18:34:19.745118+00', NULL, '2027-01-05 18:34:19.745118+00'),
	('prune-rate-windows', '', 'cron', '0 17 * * * *', 'UTC', NULL, '{"precision": "second"}', '2027-01-05 18:34:19.768012+00', '2027-01-05 18:34:19.768012+00', NULL, '2027-01-05 18:34:19.768012+00'),
	('prune-uploads', '', 'cron', '0 17 * * * *', 'UTC', NULL, '{"precision": "second"}', '2027-01-05 18:34:19.787996+00', '2027-01-05 18:34:19.787996+00', NULL, '2027-01-05 18:34:19.787996+00'),
	('prune-events', '', 'cron', '0 17 * * * *', 'UTC', NULL, '{"precision": "second"}', '2027-01-05 18:34:19.826903+00', '2027-01-05 18:34:19.826903+00', NULL, '2027-01-05 18:34:19.826903+00'),
	('abandon-held-deliveries', '', 'cron', '0 * * * * *', 'UTC', NULL, '{"precision": "second"}', '2027-01-05 18:34:19.844648+00', '2027-01-05 18:34:19.844648+00', NULL, '2027-01-05 18:34:19.844648+00'),
	('sync-lottery-results', '', 'cron', '0 */10 * * * *', 'UTC', NULL, '{"precision": "second"}', '2027-01-05 18:34:19.849596+00', '2027-01-05 18:34:19.849596+00', NULL, '2027-01-05 18:34:19.849596+00'),
	('prune-lottery-reports-and-runs', '', 'cron', '0 17 * * * *', 'UTC', NULL, '{"precision": "second"}', '2027-01-05 18:34:19.857566+00', '2027-01-05 18:34:19.857566+00', NULL, '2027-01-05 18:34:19.857566+00'),
	('invoice-calendar', '', 'cron', '*/15 * * * * *', 'UTC', NULL, '{"precision": "second"}', '2027-01-05 18:34:19.860504+00', '2027-01-05 18:34:19.860504+00', 'd9c32051-f413-460c-bcfd-3eb23979daab', '2027-01-05 18:34:30+00'),
	('analyze-grown-tables', '', 'cron', '*/2 * * * * *', 'UTC', NULL, '{"precision": "second"}', '2027-01-05 18:34:19.735837+00', '2027-01-05 18:34:19.735837+00', 'c1f90cdf-ba52-4937-8840-4835b7d70ed5', '2027-01-05 18:34:30+00'),
	('deliver-due-webhooks', '', 'cron', '* * * * * *', 'UTC', NULL, '{"precision": "second"}', '2027-01-05 18:34:19.842848+00', '2027-01-05 18:34:19.842848+00', 'cb54a483-2c26-49d2-8eeb-bd5b5e2e7083', '2027-01-05 18:34:31+00'),
	('raffle-deadlines', '', 'cron', '* * * * * *', 'UTC', NULL, '{"precision": "second"}', '2027-01-05 18:34:19.847272+00', '2027-01-05 18:34:19.847272+00', '65489a51-6051-4ed2-ab25-3995982f220c', '2027-01-05 18:34:31+00');


INSERT INTO pgboss.version VALUES
	(48, '2027-01-05 18:34:31.047694+00', '2027-01-05 18:34:19.00968+00', '2027-01-05 18:34:29.010818+00', NULL, NULL);


INSERT INTO public.api_keys VALUES
	('01a2e721-8012-75a9-8529-f2ab6d319811', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.099+00', 'Key', 'v1', 'rh_live_x0qw68ox', 'c1rndDnyQuo2Cb4CHK5HlQhgOvW8YBmivw2Hy09FcwI', '9fmrPQFo4-qkVRVDJCPr8jZnelD2EmAvP0AtAfvhmQM', '2027-01-05 19:34:22.133+00', '{orders:read}', 50, NULL, NULL, NULL),
	('01a2e721-804d-74ef-9444-8d4c8c135ba5', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.157+00', 'Key', 'v1', 'rh_live_8ny8b5k9', '-ROV7_97vsS8l-IccLFHskzckgJ1XK5QppfGmp2KHog', NULL, NULL, '{raffles:read}', NULL, NULL, '2027-01-05 18:34:22.17+00', NULL),
	('01a2e721-7e43-7232-92bb-f90298a5ba6b', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:21.635+00', 'Demo key', 'v1', 'rh_live_cfaazgxz', 'tjtGPt0CLxrWWVAuvcwKiTF-3iXpcG-768UMdYMsKGw', NULL, NULL, '{events:read,raffles:read,orders:read,orders:write,buyers:read_pii,tickets:read,draws:read,sales:read,invoices:read,payers:read_pii}', NULL, NULL, NULL, '2027-01-05 18:34:22.682+00'),
	('01a2e721-7e59-72d5-ae68-d8aedae6dff9', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:21.657+00', 'Demo key', 'lottery', 'nmr_tfyw7d4xb7', 'Q5vvxwdzH-TwPbGOrHRTX8Ejnqm9VkmQhxJ1zz5K87I', NULL, NULL, '{lotteries:read,draws:read,stats:read,generator:write,wallets:read,wallets:write,checks:read,simulations:write,webhooks:manage}', 1000000, NULL, NULL, '2027-01-05 18:34:28.612+00');


INSERT INTO public.audit_entries VALUES
	('01a2e721-8015-773e-98d7-8d4ec9046dfd', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createApiKey', '01a2e721-8012-75a9-8529-f2ab6d319811', '{"input": {"name": "…", "scopes": ["…"], "rateLimitPerMinute": 50}}', 'req_fada06501e990ce3b232', '2027-01-05 18:34:22.101+00'),
	('01a2e721-8036-7308-9828-0efc37038ca8', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'rotateApiKey', '01a2e721-8012-75a9-8529-f2ab6d319811', '{"id": "01a2e721-8012-75a9-8529-f2ab6d319811", "graceSeconds": 3600}', 'req_9cfa99607c4b5f95ec5c', '2027-01-05 18:34:22.134+00'),
	('01a2e721-804d-74ef-9444-931ed82e4943', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createApiKey', '01a2e721-804d-74ef-9444-8d4c8c135ba5', '{"input": {"name": "…", "scopes": ["…"]}}', 'req_97cf914d2f823b89fe8f', '2027-01-05 18:34:22.157+00'),
	('01a2e721-805b-7204-bda5-ad59791426e3', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'revokeApiKey', '01a2e721-804d-74ef-9444-8d4c8c135ba5', '{"id": "01a2e721-804d-74ef-9444-8d4c8c135ba5"}', 'req_e283a3f96d4c3d951ad1', '2027-01-05 18:34:22.171+00'),
	('01a2e721-8065-7696-b310-d1693224235d', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'inviteMember', NULL, '{"input": {"role": "viewer", "email": "…"}}', 'req_5333cb2a6558856205b8', '2027-01-05 18:34:22.181+00'),
	('01a2e721-8199-754f-a08d-6b95840b3bda', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'inviteMember', NULL, '{"input": {"role": "staff", "email": "…"}}', 'req_a33d8d1349867f2d9900', '2027-01-05 18:34:22.489+00'),
	('01a2e721-81af-72e0-91d9-fc01e7d62bed', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createWebhookEndpoint', '01a2e721-81ae-75d6-bf3a-bb3e8b44f18f', '{"input": {"url": "…", "product": "raffles", "eventTypes": ["…"]}}', 'req_251d5a1ccd998768b58d', '2027-01-05 18:34:22.511+00'),
	('01a2e721-81c1-7269-8e10-903a3201e7c0', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'rotateWebhookSecret', '01a2e721-81ae-75d6-bf3a-bb3e8b44f18f', '{"id": "01a2e721-81ae-75d6-bf3a-bb3e8b44f18f", "graceSeconds": 3600}', 'req_447892b34d44586e184e', '2027-01-05 18:34:22.529+00'),
	('01a2e721-81cd-776d-8ce2-da46248829aa', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createWebhookEndpoint', '01a2e721-81cc-7383-9ddf-3bed8fb3b8ef', '{"input": {"url": "…", "product": "lotteries", "eventTypes": ["…"]}}', 'req_2cd7294b2d7926a11466', '2027-01-05 18:34:22.541+00'),
	('01a2e721-81d7-7650-ad7e-709743b07f97', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'rotateWebhookSecret', '01a2e721-81cc-7383-9ddf-3bed8fb3b8ef', '{"id": "01a2e721-81cc-7383-9ddf-3bed8fb3b8ef", "graceSeconds": 3600}', 'req_77945b5980bdde4f0023', '2027-01-05 18:34:22.551+00'),
	('01a2e721-81ea-74f0-b6b7-4946a29f9530', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createWebhookEndpoint', '01a2e721-81df-7291-9455-83b6255bc91d', '{"input": {"url": "…", "product": "invoices", "eventTypes": ["…"]}}', 'req_0b537811ba561cb1ade0', '2027-01-05 18:34:22.57+00'),
	('01a2e721-821a-7716-a26a-9d6af7c6d9ab', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'rotateWebhookSecret', '01a2e721-81df-7291-9455-83b6255bc91d', '{"id": "01a2e721-81df-7291-9455-83b6255bc91d", "graceSeconds": 3600}', 'req_e6bc0a1fe1d89d479a7f', '2027-01-05 18:34:22.618+00'),
	('01a2e721-8229-73cd-a129-f36ae92b1929', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'acceptDataAgreement', '01a2e721-81df-7291-9455-83b6255bc91d', '{"input": {"url": "…", "version": "…", "endpointId": "01a2e721-81df-7291-9455-83b6255bc91d"}}', 'req_372f22aaefb527efb598', '2027-01-05 18:34:22.633+00'),
	('01a2e721-8238-7265-9ed7-ad53fcb4854c', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'recoverWebhookEndpoint', '01a2e721-8233-7703-b18d-f516caf2ba39', '{"id": "01a2e721-81ae-75d6-bf3a-bb3e8b44f18f", "since": "2027-01-05T18:34:22.637Z"}', 'req_803ea8f434ab7b89dd48', '2027-01-05 18:34:22.648+00'),
	('01a2e721-8242-7582-a458-f56968b543b9', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'connectGateway', '01a2e721-7e2e-746f-8021-633565e08fad', '{"input": {"gateway": "stripe", "secretKey": "…", "webhookSecret": "…"}}', 'req_0a742438a4dbc33404cf', '2027-01-05 18:34:22.658+00'),
	('01a2e721-8254-7512-88be-46d066f0411a', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'connectWhatsApp', '01a2e721-7e2e-746f-8021-633565e08fad', '{"input": {"appSecret": "…", "accessToken": "…", "phoneNumberId": "…"}}', 'req_b3d94f763013b26c9e91', '2027-01-05 18:34:22.676+00'),
	('01a2e721-82c5-718d-b963-5357ded558be', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'confirmPayment', '01a2e721-826c-77bf-98ea-3ab979a00e2d', '{"input": {"orderId": "01a2e721-826c-77bf-98ea-3ab979a00e2d"}}', 'req_fe4794a838c40556a4e7', '2027-01-05 18:34:22.789+00'),
	('01a2e721-82f7-737c-a5b9-fa88f95cc401', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'confirmPayment', '01a2e721-82de-707b-bd2d-cf4e03682e3e', '{"input": {"orderId": "01a2e721-82de-707b-bd2d-cf4e03682e3e"}}', 'req_4e301d6c009b98ca9062', '2027-01-05 18:34:22.839+00'),
	('01a2e721-831e-7197-a2d7-6d31e7b08fa0', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'confirmPayment', '01a2e721-8308-7540-a0d5-53b90e3d4757', '{"input": {"orderId": "01a2e721-8308-7540-a0d5-53b90e3d4757"}}', 'req_2772568ef12b27e25fe1', '2027-01-05 18:34:22.878+00'),
	('01a2e721-832c-7628-9a8f-da269eb1aea4', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'refundOrder', '01a2e721-8308-7540-a0d5-53b90e3d4757', '{"id": "01a2e721-8308-7540-a0d5-53b90e3d4757"}', 'req_112d27bd4cf50986212c', '2027-01-05 18:34:22.892+00'),
	('01a2e721-8345-7057-afc9-31bda9bf393d', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createUpload', '01a2e721-8345-7057-afc9-2e5445fcbe8f', '{}', 'req_ba50ddff1ee31a472202', '2027-01-05 18:34:22.917+00'),
	('01a2e721-8359-706b-9023-aef402a388eb', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'importSales', '01a2e721-8357-72f1-8c46-a74dc2d1a7cd', '{"input": {"dryRun": false, "raffleId": "01a2e721-7e4e-73af-a093-b6c6731bc5b1", "uploadId": "01a2e721-8345-7057-afc9-2e5445fcbe8f"}}', 'req_5caba8b1ee9f20b4f480', '2027-01-05 18:34:22.937+00'),
	('01a2e721-836c-713f-986d-0df43dd9e387', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createRaffle', '01a2e721-8365-710e-ab80-c9ef1d2d4746', '{"input": {"title": "…", "prizes": [{"title": "…"}, {"title": "…"}], "currency": "MXN", "priceCents": 2500, "numberCount": 1000}}', 'req_665a1ff1edac1d5b1a8d', '2027-01-05 18:34:22.956+00'),
	('01a2e721-837d-77b4-b2d1-b66ddfed4187', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'publishRaffle', '01a2e721-8365-710e-ab80-c9ef1d2d4746', '{"id": "01a2e721-8365-710e-ab80-c9ef1d2d4746"}', 'req_0d83f2230e77f7697aa5', '2027-01-05 18:34:22.973+00'),
	('01a2e721-839d-70c2-870f-dd8656a3520b', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'confirmPayment', '01a2e721-8385-747b-8bb7-04c03e1d87e1', '{"input": {"orderId": "01a2e721-8385-747b-8bb7-04c03e1d87e1"}}', 'req_12681446dab70dadf348', '2027-01-05 18:34:23.005+00'),
	('01a2e721-83b6-71c9-89c2-7a7b12a24ccb', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'closeRaffle', '01a2e721-8365-710e-ab80-c9ef1d2d4746', '{"id": "01a2e721-8365-710e-ab80-c9ef1d2d4746", "contest": {"name": "…", "drawsAt": "2027-01-05T18:34:25.017Z"}}', 'req_08479fa5818e22a3fe3d', '2027-01-05 18:34:23.03+00'),
	('01a2e721-8ba2-744a-b031-15d08eb93e2e', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'executeDraw', '01a2e721-83b5-7267-932c-56fdfc44c841', '{"input": {"result": ["…", "…", "…"], "raffleId": "01a2e721-8365-710e-ab80-c9ef1d2d4746"}}', 'req_fe85463826b7379c86f8', '2027-01-05 18:34:25.058+00'),
	('01a2e721-8bb2-7419-83a3-e0b523b9b820', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'publishDraw', '01a2e721-83b5-7267-932c-56fdfc44c841', '{"raffleId": "01a2e721-8365-710e-ab80-c9ef1d2d4746"}', 'req_1bbf2c159cc05e5edd02', '2027-01-05 18:34:25.074+00'),
	('01a2e721-8bc3-7182-b1b5-55bcb155acb1', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createRaffle', '01a2e721-8bc2-73f0-9223-03d470381898', '{"input": {"title": "…", "prizes": [{"title": "…"}, {"title": "…"}], "currency": "MXN", "priceCents": 2500, "numberCount": 1000}}', 'req_30ebe2679d4e9a9f3c33', '2027-01-05 18:34:25.091+00'),
	('01a2e721-8bca-7312-910d-a98c1298b1ae', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'publishRaffle', '01a2e721-8bc2-73f0-9223-03d470381898', '{"id": "01a2e721-8bc2-73f0-9223-03d470381898"}', 'req_38be9019df46380c0afa', '2027-01-05 18:34:25.098+00'),
	('01a2e721-8bea-723b-bc7a-77a89e264e03', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'confirmPayment', '01a2e721-8bd3-7602-a168-f3da87e41148', '{"input": {"orderId": "01a2e721-8bd3-7602-a168-f3da87e41148"}}', 'req_45dc3d5fdef5ae9d1377', '2027-01-05 18:34:25.13+00'),
	('01a2e721-8bf5-7391-8b26-34cb45433365', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'closeRaffle', '01a2e721-8bc2-73f0-9223-03d470381898', '{"id": "01a2e721-8bc2-73f0-9223-03d470381898", "contest": {"name": "…", "drawsAt": "2027-01-05T18:34:27.134Z"}}', 'req_502ffa6ad86e22383b1c', '2027-01-05 18:34:25.141+00'),
	('01a2e721-93cd-703e-ad42-4f5a7af3cfdf', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createRaffle', '01a2e721-93cb-71eb-8e81-a5ce2169ac74', '{"input": {"title": "…", "currency": "MXN", "priceCents": 2500, "numberCount": 1000}}', 'req_35e43adbe65c00080309', '2027-01-05 18:34:27.149+00'),
	('01a2e721-93d4-777f-8554-308e63b540e1', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'publishRaffle', '01a2e721-93cb-71eb-8e81-a5ce2169ac74', '{"id": "01a2e721-93cb-71eb-8e81-a5ce2169ac74"}', 'req_b3f6d3b88b6fc3abe764', '2027-01-05 18:34:27.156+00'),
	('01a2e721-93f0-76d9-9382-9841591d3c42', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'confirmPayment', '01a2e721-93dc-71ba-ad90-20f8df9cbe07', '{"input": {"orderId": "01a2e721-93dc-71ba-ad90-20f8df9cbe07"}}', 'req_b6407a0fd3387cdafb2c', '2027-01-05 18:34:27.184+00'),
	('01a2e721-9401-7228-bd7a-550f460a7c24', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'cancelRaffle', '01a2e721-93cb-71eb-8e81-a5ce2169ac74', '{"id": "01a2e721-93cb-71eb-8e81-a5ce2169ac74"}', 'req_57e061fed31ab10ab094', '2027-01-05 18:34:27.201+00'),
	('01a2e721-9959-71dd-9386-6e6c7e952675', NULL, NULL, true, 'importLotteryResults', NULL, '{"slug": "mega-sena"}', NULL, '2027-01-05 18:34:28.57+00'),
	('01a2e721-a1fe-70e1-b6bd-e0c828541c66', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'updateTenant', '01a2e721-7e2e-746f-8021-633565e08fad', '{"input": {"timeZone": "…", "paymentDetails": {"pix": {"key": "…", "city": "…", "name": "…"}}}}', 'req_518268ada26b662e6594', '2027-01-05 18:34:30.782+00'),
	('01a2e721-a21d-77f0-96cd-97eda9d30e67', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createPayer', '01a2e721-a211-7028-8272-ec3abedbefa8', '{"input": {"name": "…", "email": "…", "document": "…"}}', 'req_82268f5a2b7d669aa153', '2027-01-05 18:34:30.813+00'),
	('01a2e721-a232-733a-bc9e-48d08c850ede', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createStudent', '01a2e721-a22e-7504-af01-06515b110765', '{"input": {"name": "…", "payerId": "01a2e721-a211-7028-8272-ec3abedbefa8", "birthDate": "…"}}', 'req_bd4d9a15eafea5d9d5b1', '2027-01-05 18:34:30.834+00'),
	('01a2e721-a253-7145-88d1-ca004623195a', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createTuitionPlan', '01a2e721-a246-77ca-964b-e2e84fd33ed6', '{"input": {"dueDay": 31, "studentId": "01a2e721-a22e-7504-af01-06515b110765", "lastPeriod": "…", "amountCents": 85000, "firstPeriod": "…"}}', 'req_ee7f83681ac246a25b31', '2027-01-05 18:34:30.867+00'),
	('01a2e721-a26d-72f6-b2f1-f52b7491b680', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createInvoice', '01a2e721-a269-77ba-ac0f-5bc1f138eaa6', '{"input": {"dueDate": "2099-03-10", "studentId": "01a2e721-a22e-7504-af01-06515b110765", "amountCents": 100000}}', 'req_3c7285f48a9e398e6335', '2027-01-05 18:34:30.893+00'),
	('01a2e721-a279-7421-b1a7-28ac2f294225', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createInvoice', '01a2e721-a276-7456-9a33-604364e0ac5d', '{"input": {"dueDate": "2026-03-10", "studentId": "01a2e721-a22e-7504-af01-06515b110765", "amountCents": 100000}}', 'req_bfba49bed9ebf96ba8be', '2027-01-05 18:34:30.905+00'),
	('01a2e721-a283-7282-b3b6-ad73a40310e4', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createInvoice', '01a2e721-a282-76ba-857d-cab041b1dd9d', '{"input": {"dueDate": "2099-03-10", "studentId": "01a2e721-a22e-7504-af01-06515b110765", "amountCents": 100000}}', 'req_093e3421c80c51727798', '2027-01-05 18:34:30.915+00'),
	('01a2e721-a28f-77f2-8463-8f6d97275a4a', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'cancelInvoice', '01a2e721-a282-76ba-857d-cab041b1dd9d', '{"id": "01a2e721-a282-76ba-857d-cab041b1dd9d"}', 'req_4af06b1e76db03e7b44f', '2027-01-05 18:34:30.927+00'),
	('01a2e721-a298-7031-9dfd-79b28f684e37', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createInvoice', '01a2e721-a297-75bf-8068-914516dee250', '{"input": {"dueDate": "2099-03-10", "studentId": "01a2e721-a22e-7504-af01-06515b110765", "amountCents": 100000}}', 'req_c8e6f7a99a3bc48f9196', '2027-01-05 18:34:30.937+00'),
	('01a2e721-a2a6-74b3-8a1e-58f1bec4007d', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'payInvoice', '01a2e721-a297-75bf-8068-914516dee250', '{"input": {"id": "01a2e721-a297-75bf-8068-914516dee250"}}', 'req_339c31dfd29a5e53e94b', '2027-01-05 18:34:30.95+00'),
	('01a2e721-a2b2-70bb-a65d-c5a6c954f4d3', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'refundInvoice', '01a2e721-a297-75bf-8068-914516dee250', '{"id": "01a2e721-a297-75bf-8068-914516dee250", "amountCents": 30000}', 'req_002abed9a4ac62eb30cf', '2027-01-05 18:34:30.962+00'),
	('01a2e721-a2bf-7321-843b-07a0ca074611', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createInvoice', '01a2e721-a2bd-77ca-9e4a-818ecaa4c5be', '{"input": {"dueDate": "2099-03-10", "studentId": "01a2e721-a22e-7504-af01-06515b110765", "amountCents": 100000}}', 'req_331f641dbbbf6e840c54', '2027-01-05 18:34:30.975+00'),
	('01a2e721-a2c9-7222-91ca-1aa1e248e62c', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'payInvoice', '01a2e721-a2bd-77ca-9e4a-818ecaa4c5be', '{"input": {"id": "01a2e721-a2bd-77ca-9e4a-818ecaa4c5be"}}', 'req_c1f7349f4d692099e5b8', '2027-01-05 18:34:30.985+00'),
	('01a2e721-a2d6-72a0-a2bb-d92c2efbfdce', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'refundInvoice', '01a2e721-a2bd-77ca-9e4a-818ecaa4c5be', '{"id": "01a2e721-a2bd-77ca-9e4a-818ecaa4c5be", "amountCents": 100000}', 'req_364138e12ade0b8d37e4', '2027-01-05 18:34:30.998+00'),
	('01a2e721-99ed-71d3-b956-595de3763d45', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createUpload', '01a2e721-99ec-7282-9e39-ae919bb6990c', '{}', 'req_dd8c5c79710b41024aea', '2027-01-05 18:34:28.717+00'),
	('01a2e721-a176-7626-95cd-8f1aaed253ba', NULL, NULL, true, 'importLotteryResults', NULL, '{"slug": "mega-sena"}', NULL, '2027-01-05 18:34:30.647+00'),
	('01a2e721-a2db-7141-a125-445bf2c9bd25', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createUpload', '01a2e721-a2da-7595-a1a7-9bf531acacff', '{}', 'req_c5363b7e779f93822097', '2027-01-05 18:34:31.003+00'),
	('01a2e721-a2ed-72af-b079-f30bd0e21018', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'importInvoices', '01a2e721-a2ea-722a-820a-abbf58097965', '{"input": {"dryRun": false, "uploadId": "01a2e721-a2da-7595-a1a7-9bf531acacff"}}', 'req_df2a01028d48db27cc3c', '2027-01-05 18:34:31.021+00'),
	('01a2e721-b29e-7030-aa67-196a34eeac5f', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'sendTestEvent', '01a2e721-b292-7584-97a4-68fe495a4c01', '{"endpointId": "01a2e721-81cc-7383-9ddf-3bed8fb3b8ef"}', 'req_10e6808604c8fd8e655d', '2027-01-05 18:34:35.038+00'),
	('01a2e721-b2b2-74e5-ae76-cb64aa0a60bc', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createUpload', '01a2e721-b2b1-72af-9455-f370e6d676bd', '{}', 'req_7ccb2210a849382a7482', '2027-01-05 18:34:35.058+00'),
	('01a2e721-b2ce-7060-9b25-a3f3ed3f64e3', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'importSales', '01a2e721-b2cb-7461-b3ba-45f9a58f3726', '{"input": {"dryRun": false, "raffleId": "01a2e721-7e4e-73af-a093-b6c6731bc5b1", "uploadId": "01a2e721-b2b1-72af-9455-f370e6d676bd"}}', 'req_9e86b973227680458ff6', '2027-01-05 18:34:35.086+00'),
	('01a2e721-baac-7603-a189-5048f58cb9df', NULL, NULL, true, 'importLotteryResults', NULL, '{"slug": "mega-sena"}', NULL, '2027-01-05 18:34:37.101+00'),
	('01a2e721-bb60-76e7-9b74-ffdf4ceb9d63', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createInvoice', '01a2e721-bb58-73ee-8edb-38966c7781f7', '{"input": {"dueDate": "2099-03-10", "studentId": "01a2e721-a22e-7504-af01-06515b110765", "amountCents": 100000}}', 'req_913d109afd0480ff9244', '2027-01-05 18:34:37.28+00'),
	('01a2e721-bb7c-747e-8450-b683239fce78', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'payInvoice', '01a2e721-bb58-73ee-8edb-38966c7781f7', '{"input": {"id": "01a2e721-bb58-73ee-8edb-38966c7781f7", "inCash": true}}', 'req_756b009ffeeca683fc57', '2027-01-05 18:34:37.308+00'),
	('01a2e721-bb87-75f0-8d7d-831642d58596', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'createUpload', '01a2e721-bb85-717d-858e-2a4b9f911cb8', '{}', 'req_7214a701f686d3aa1bd4', '2027-01-05 18:34:37.319+00'),
	('01a2e721-bba0-733c-9bc2-f8c60f2d4146', '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', false, 'importInvoices', '01a2e721-bb9c-70d4-822f-f838348f6b2e', '{"input": {"dryRun": false, "uploadId": "01a2e721-bb85-717d-858e-2a4b9f911cb8"}}', 'req_43943812e14fb2b15216', '2027-01-05 18:34:37.344+00');


INSERT INTO public.buyers VALUES
	('01a2e721-826b-7263-974b-edb39f473c54', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.699+00', '+529811234567'),
	('01a2e721-b33f-71fe-a4f1-a9c3dc39e4f1', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:35.2+00', '+529811000001');


INSERT INTO public.checkouts VALUES
	('01a2e721-b2ee-70f9-91ff-0ca9c4d2f887', 'stripe', '01a2e721-7e2e-746f-8021-633565e08fad', 'https://checkout.example.com/1', '2027-01-05 19:06:35+00');


INSERT INTO public.daily_usage VALUES
	('01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05', 16, 15);


INSERT INTO public.data_keys VALUES
	('digests', 1, 'txqHruzwtKsk5jBZ1pE7Vgfd-kCmsvSonb2cQSkRD7Q', 'gFVvFPC5CAAnmqOl_0OZynPF1GgT8cU0f8N0vpD8gyZX5CbxNo8-oMlWa3uyer6QlZmf_DjAEIJQ5vRf'),
	('cursors', 1, 'txqHruzwtKsk5jBZ1pE7Vgfd-kCmsvSonb2cQSkRD7Q', 'gUJTjX6OOXAGQ5DTNWGNuZGtzbwC9LkpPfCzW_yxl_NRczlBt2jP5qRnFhi8ttmc3U4X7CykYwevqhI2'),
	('encryption', 1, 'txqHruzwtKsk5jBZ1pE7Vgfd-kCmsvSonb2cQSkRD7Q', 'WbBX1qSfTrgi96ZFp4AhtK4bBZBBxJFItfnMy0VsL4R7T47iZD9YSiLYuKtJxNw6CMKloLIPCM9drBXL');


INSERT INTO public.draws VALUES
	('01a2e721-83b5-7267-932c-56fdfc44c841', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:23.029+00', '01a2e721-8365-710e-ab80-c9ef1d2d4746', 1, 'verifiable_random', '{"name": "Sorteo Mayor 4031", "drawsAt": "2027-01-05T18:34:25.017Z"}', 'e53489d9803a47771c75cd17cbc8be806c62cf638243935f73c8c7a9fc4687b9', 0.6, '{08552,31207,44990}', '[{"prize": 1, "number": 666, "ticketCode": "6YN9EGH7E8"}, {"prize": 2, "number": 797, "ticketCode": "4YMF5VEF6M"}]', 666, false, NULL, '2027-01-05 18:34:25.056+00', '2027-01-05 18:34:25.072+00'),
	('01a2e721-8bf4-7601-a4fe-608a1cf31a24', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:25.14+00', '01a2e721-8bc2-73f0-9223-03d470381898', 1, 'verifiable_random', '{"name": "Sorteo Mayor 4031", "drawsAt": "2027-01-05T18:34:27.134Z"}', '482efce0bd5ea5cba18fd0a1823e848a3dab51e2c0c17c7b504c820002a2ca57', 0.6, NULL, '[]', NULL, false, NULL, NULL, NULL);


INSERT INTO public.events VALUES
	('01a2e721-81e2-7460-9774-99c30ea181f5', '01a2e721-7e2e-746f-8021-633565e08fad', 'invoices', 'ping', '{"id":"01a2e721-81e2-7460-9774-99c30ea181f5","event":"ping","api_version":"v1","occurred_at":"2027-01-05T18:34:22.562Z","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{}}', true, 2, '2027-01-05 18:34:22.562+00', NULL),
	('evt_01a2e721826d73e0aedd1bb3', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'order.created', '{"id":"evt_01a2e721826d73e0aedd1bb3","type":"order.created","created_at":"2027-01-05T18:34:22.701Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"order":{"id":"01a2e721-826c-77bf-98ea-3ab979a00e2d","code":"DYY73U3V","raffle_id":"01a2e721-7e4e-73af-a093-b6c6731bc5b1","status":"pending","qty":2,"numbers":[1,2],"total_cents":10000,"currency":"MXN","channel":"api","expires_at":"2027-01-05T18:49:22.700Z","created_at":"2027-01-05T18:34:22.700Z","paid_at":null,"cancelled_at":null}}}', false, 3, '2027-01-05 18:34:22.701+00', NULL),
	('evt_01a2e72182c274dd8a095d7a', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'payment.confirmed', '{"id":"evt_01a2e72182c274dd8a095d7a","type":"payment.confirmed","created_at":"2027-01-05T18:34:22.786Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"payment":{"id":"01a2e721-82bb-7116-8611-aaaeb9c61501","order_code":"DYY73U3V","amount_cents":10000,"currency":"MXN","decided_at":"2027-01-05T18:34:22.778Z"},"order":{"id":"01a2e721-826c-77bf-98ea-3ab979a00e2d","code":"DYY73U3V","raffle_id":"01a2e721-7e4e-73af-a093-b6c6731bc5b1","status":"paid","qty":2,"numbers":[1,2],"total_cents":10000,"currency":"MXN","channel":"api","expires_at":null,"created_at":"2027-01-05T18:34:22.700Z","paid_at":"2027-01-05T18:34:22.778Z","cancelled_at":null}}}', false, 4, '2027-01-05 18:34:22.786+00', NULL),
	('evt_01a2e72182c274dd8a0962c9', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'ticket.issued', '{"id":"evt_01a2e72182c274dd8a0962c9","type":"ticket.issued","created_at":"2027-01-05T18:34:22.786Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"order":{"id":"01a2e721-826c-77bf-98ea-3ab979a00e2d","code":"DYY73U3V","raffle_id":"01a2e721-7e4e-73af-a093-b6c6731bc5b1"},"tickets":[{"number":1,"code":"MP29YETESR","issued_at":"2027-01-05T18:34:22.778Z"},{"number":2,"code":"CN4D995F4J","issued_at":"2027-01-05T18:34:22.778Z"}]}}', false, 5, '2027-01-05 18:34:22.786+00', NULL),
	('evt_01a2e72182de707bbd2dd2c2', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'order.created', '{"id":"evt_01a2e72182de707bbd2dd2c2","type":"order.created","created_at":"2027-01-05T18:34:22.814Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"order":{"id":"01a2e721-82de-707b-bd2d-cf4e03682e3e","code":"STK39AK6","raffle_id":"01a2e721-7e4e-73af-a093-b6c6731bc5b1","status":"pending","qty":1,"numbers":[4],"total_cents":5000,"currency":"MXN","channel":"api","expires_at":"2027-01-05T18:49:22.814Z","created_at":"2027-01-05T18:34:22.814Z","paid_at":null,"cancelled_at":null}}}', false, 6, '2027-01-05 18:34:22.814+00', NULL),
	('evt_01a2e72182f571aeaa8e7b48', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'payment.confirmed', '{"id":"evt_01a2e72182f571aeaa8e7b48","type":"payment.confirmed","created_at":"2027-01-05T18:34:22.837Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"payment":{"id":"01a2e721-82f2-7754-a359-71f551213581","order_code":"STK39AK6","amount_cents":5000,"currency":"MXN","decided_at":"2027-01-05T18:34:22.833Z"},"order":{"id":"01a2e721-82de-707b-bd2d-cf4e03682e3e","code":"STK39AK6","raffle_id":"01a2e721-7e4e-73af-a093-b6c6731bc5b1","status":"paid","qty":1,"numbers":[4],"total_cents":5000,"currency":"MXN","channel":"api","expires_at":null,"created_at":"2027-01-05T18:34:22.814Z","paid_at":"2027-01-05T18:34:22.833Z","cancelled_at":null}}}', false, 7, '2027-01-05 18:34:22.837+00', NULL),
	('evt_01a2e72182f571aeaa8e7dd3', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'ticket.issued', '{"id":"evt_01a2e72182f571aeaa8e7dd3","type":"ticket.issued","created_at":"2027-01-05T18:34:22.837Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"order":{"id":"01a2e721-82de-707b-bd2d-cf4e03682e3e","code":"STK39AK6","raffle_id":"01a2e721-7e4e-73af-a093-b6c6731bc5b1"},"tickets":[{"number":4,"code":"WEMMJVDU6P","issued_at":"2027-01-05T18:34:22.833Z"}]}}', false, 8, '2027-01-05 18:34:22.837+00', NULL),
	('evt_01a2e72183087540a0d5561b', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'order.created', '{"id":"evt_01a2e72183087540a0d5561b","type":"order.created","created_at":"2027-01-05T18:34:22.856Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"order":{"id":"01a2e721-8308-7540-a0d5-53b90e3d4757","code":"HERQYE7T","raffle_id":"01a2e721-7e4e-73af-a093-b6c6731bc5b1","status":"pending","qty":1,"numbers":[3],"total_cents":5000,"currency":"MXN","channel":"api","expires_at":"2027-01-05T18:49:22.856Z","created_at":"2027-01-05T18:34:22.856Z","paid_at":null,"cancelled_at":null}}}', false, 9, '2027-01-05 18:34:22.856+00', NULL),
	('evt_01a2e721831b767aadd61211', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'payment.confirmed', '{"id":"evt_01a2e721831b767aadd61211","type":"payment.confirmed","created_at":"2027-01-05T18:34:22.875Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"payment":{"id":"01a2e721-831a-700b-aac2-f337ff86b752","order_code":"HERQYE7T","amount_cents":5000,"currency":"MXN","decided_at":"2027-01-05T18:34:22.874Z"},"order":{"id":"01a2e721-8308-7540-a0d5-53b90e3d4757","code":"HERQYE7T","raffle_id":"01a2e721-7e4e-73af-a093-b6c6731bc5b1","status":"paid","qty":1,"numbers":[3],"total_cents":5000,"currency":"MXN","channel":"api","expires_at":null,"created_at":"2027-01-05T18:34:22.856Z","paid_at":"2027-01-05T18:34:22.874Z","cancelled_at":null}}}', false, 10, '2027-01-05 18:34:22.875+00', NULL),
	('evt_01a2e721831c7094a59e0f65', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'ticket.issued', '{"id":"evt_01a2e721831c7094a59e0f65","type":"ticket.issued","created_at":"2027-01-05T18:34:22.876Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"order":{"id":"01a2e721-8308-7540-a0d5-53b90e3d4757","code":"HERQYE7T","raffle_id":"01a2e721-7e4e-73af-a093-b6c6731bc5b1"},"tickets":[{"number":3,"code":"QSJ2E2K9KF","issued_at":"2027-01-05T18:34:22.874Z"}]}}', false, 11, '2027-01-05 18:34:22.876+00', NULL),
	('evt_01a2e721832b70868a485bbe', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'order.refunded', '{"id":"evt_01a2e721832b70868a485bbe","type":"order.refunded","created_at":"2027-01-05T18:34:22.891Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"refund":{"id":"01a2e721-8328-743c-b246-b77837e77585","amount_cents":5000,"currency":"MXN","refunded_at":"2027-01-05T18:34:22.888Z"},"order":{"id":"01a2e721-8308-7540-a0d5-53b90e3d4757","code":"HERQYE7T","raffle_id":"01a2e721-7e4e-73af-a093-b6c6731bc5b1","status":"refunded","qty":1,"numbers":[3],"total_cents":5000,"currency":"MXN","channel":"api","expires_at":null,"created_at":"2027-01-05T18:34:22.856Z","paid_at":"2027-01-05T18:34:22.874Z","cancelled_at":null}}}', false, 12, '2027-01-05 18:34:22.891+00', NULL),
	('evt_01a2e7218339760ea78739e7', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'support.ticket_updated', '{"id":"evt_01a2e7218339760ea78739e7","type":"support.ticket_updated","created_at":"2027-01-05T18:34:22.905Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"ticket":{"id":"01a2e721-8337-7598-8a7c-f94e63d5950a","number":"T-000001","scope":"buyer_org","status":"open","priority":"normal","category":"other","updated_at":"2027-01-05T18:34:22.903Z"},"change":"created"}}', false, 13, '2027-01-05 18:34:22.905+00', NULL),
	('01a2e721-a18e-75e8-b971-9966770d784b', '01a2e721-7e2e-746f-8021-633565e08fad', 'lotteries', 'draw.published', '{"id":"01a2e721-a18e-75e8-b971-9966770d784b","type":"draw.published","createdAt":"2027-01-05T18:34:30.670Z","data":{"lottery":"mega-sena","number":2,"date":"2026-02-05","numbers":[4,8,15,16,50,59],"secondNumbers":null,"clovers":null,"month":null,"team":null,"revision":1,"tickets":null}}', false, 26, '2027-01-05 18:34:30.67+00', NULL),
	('evt_01a2e7218385747b8bb70ad2', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'order.created', '{"id":"evt_01a2e7218385747b8bb70ad2","type":"order.created","created_at":"2027-01-05T18:34:22.981Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"order":{"id":"01a2e721-8385-747b-8bb7-04c03e1d87e1","code":"CQ9P3ND6","raffle_id":"01a2e721-8365-710e-ab80-c9ef1d2d4746","status":"pending","qty":6,"numbers":[6,313,666,774,797,978],"total_cents":15000,"currency":"MXN","channel":"api","expires_at":"2027-01-05T18:49:22.981Z","created_at":"2027-01-05T18:34:22.981Z","paid_at":null,"cancelled_at":null}}}', false, 14, '2027-01-05 18:34:22.981+00', NULL),
	('evt_01a2e721839b7572a8cc3867', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'payment.confirmed', '{"id":"evt_01a2e721839b7572a8cc3867","type":"payment.confirmed","created_at":"2027-01-05T18:34:23.003Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"payment":{"id":"01a2e721-8399-73b6-af88-0e0c9e9d4cde","order_code":"CQ9P3ND6","amount_cents":15000,"currency":"MXN","decided_at":"2027-01-05T18:34:23.000Z"},"order":{"id":"01a2e721-8385-747b-8bb7-04c03e1d87e1","code":"CQ9P3ND6","raffle_id":"01a2e721-8365-710e-ab80-c9ef1d2d4746","status":"paid","qty":6,"numbers":[6,313,666,774,797,978],"total_cents":15000,"currency":"MXN","channel":"api","expires_at":null,"created_at":"2027-01-05T18:34:22.981Z","paid_at":"2027-01-05T18:34:23.000Z","cancelled_at":null}}}', false, 15, '2027-01-05 18:34:23.003+00', NULL),
	('evt_01a2e721839b7572a8cc3c4e', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'ticket.issued', '{"id":"evt_01a2e721839b7572a8cc3c4e","type":"ticket.issued","created_at":"2027-01-05T18:34:23.003Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"order":{"id":"01a2e721-8385-747b-8bb7-04c03e1d87e1","code":"CQ9P3ND6","raffle_id":"01a2e721-8365-710e-ab80-c9ef1d2d4746"},"tickets":[{"number":6,"code":"XQTBKNM2AK","issued_at":"2027-01-05T18:34:23.000Z"},{"number":313,"code":"YYHFRNZM27","issued_at":"2027-01-05T18:34:23.000Z"},{"number":666,"code":"6YN9EGH7E8","issued_at":"2027-01-05T18:34:23.000Z"},{"number":774,"code":"ADT7A52BHW","issued_at":"2027-01-05T18:34:23.000Z"},{"number":797,"code":"4YMF5VEF6M","issued_at":"2027-01-05T18:34:23.000Z"},{"number":978,"code":"4Q9XT7C8W3","issued_at":"2027-01-05T18:34:23.000Z"}]}}', false, 16, '2027-01-05 18:34:23.003+00', NULL),
	('evt_01a2e7218bea723bbc7a6d21', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'payment.confirmed', '{"id":"evt_01a2e7218bea723bbc7a6d21","type":"payment.confirmed","created_at":"2027-01-05T18:34:25.130Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"payment":{"id":"01a2e721-8be5-732b-8cd5-44bec6e512b7","order_code":"KEMQZ24H","amount_cents":15000,"currency":"MXN","decided_at":"2027-01-05T18:34:25.124Z"},"order":{"id":"01a2e721-8bd3-7602-a168-f3da87e41148","code":"KEMQZ24H","raffle_id":"01a2e721-8bc2-73f0-9223-03d470381898","status":"paid","qty":6,"numbers":[316,541,690,715,727,775],"total_cents":15000,"currency":"MXN","channel":"api","expires_at":null,"created_at":"2027-01-05T18:34:25.107Z","paid_at":"2027-01-05T18:34:25.124Z","cancelled_at":null}}}', false, 20, '2027-01-05 18:34:25.13+00', NULL),
	('evt_01a2e7218bea723bbc7a7148', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'ticket.issued', '{"id":"evt_01a2e7218bea723bbc7a7148","type":"ticket.issued","created_at":"2027-01-05T18:34:25.130Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"order":{"id":"01a2e721-8bd3-7602-a168-f3da87e41148","code":"KEMQZ24H","raffle_id":"01a2e721-8bc2-73f0-9223-03d470381898"},"tickets":[{"number":316,"code":"QQ5TMGKVMP","issued_at":"2027-01-05T18:34:25.124Z"},{"number":541,"code":"VFG6S7DG3C","issued_at":"2027-01-05T18:34:25.124Z"},{"number":690,"code":"NBSWKW5KW5","issued_at":"2027-01-05T18:34:25.124Z"},{"number":715,"code":"EBZJPSUBDG","issued_at":"2027-01-05T18:34:25.124Z"},{"number":727,"code":"KNZUFGH5VR","issued_at":"2027-01-05T18:34:25.124Z"},{"number":775,"code":"25MCHGHSBB","issued_at":"2027-01-05T18:34:25.124Z"}]}}', false, 21, '2027-01-05 18:34:25.13+00', NULL),
	('evt_01a2e72193dc71baad902600', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'order.created', '{"id":"evt_01a2e72193dc71baad902600","type":"order.created","created_at":"2027-01-05T18:34:27.164Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"order":{"id":"01a2e721-93dc-71ba-ad90-20f8df9cbe07","code":"VM5T7QBQ","raffle_id":"01a2e721-93cb-71eb-8e81-a5ce2169ac74","status":"pending","qty":1,"numbers":[411],"total_cents":2500,"currency":"MXN","channel":"api","expires_at":"2027-01-05T18:49:27.164Z","created_at":"2027-01-05T18:34:27.164Z","paid_at":null,"cancelled_at":null}}}', false, 22, '2027-01-05 18:34:27.164+00', NULL),
	('evt_01a2e72193ef76649ba6a3ef', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'payment.confirmed', '{"id":"evt_01a2e72193ef76649ba6a3ef","type":"payment.confirmed","created_at":"2027-01-05T18:34:27.183Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"payment":{"id":"01a2e721-93ed-750c-a4dd-2a7ee9a8394a","order_code":"VM5T7QBQ","amount_cents":2500,"currency":"MXN","decided_at":"2027-01-05T18:34:27.177Z"},"order":{"id":"01a2e721-93dc-71ba-ad90-20f8df9cbe07","code":"VM5T7QBQ","raffle_id":"01a2e721-93cb-71eb-8e81-a5ce2169ac74","status":"paid","qty":1,"numbers":[411],"total_cents":2500,"currency":"MXN","channel":"api","expires_at":null,"created_at":"2027-01-05T18:34:27.164Z","paid_at":"2027-01-05T18:34:27.177Z","cancelled_at":null}}}', false, 23, '2027-01-05 18:34:27.183+00', NULL),
	('evt_01a2e72193ef76649ba6a7c6', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'ticket.issued', '{"id":"evt_01a2e72193ef76649ba6a7c6","type":"ticket.issued","created_at":"2027-01-05T18:34:27.183Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"order":{"id":"01a2e721-93dc-71ba-ad90-20f8df9cbe07","code":"VM5T7QBQ","raffle_id":"01a2e721-93cb-71eb-8e81-a5ce2169ac74"},"tickets":[{"number":411,"code":"RXNE5TBVMV","issued_at":"2027-01-05T18:34:27.177Z"}]}}', false, 24, '2027-01-05 18:34:27.183+00', NULL),
	('01a2e721-a26d-72f6-b2f1-f0d7c37e9db4', '01a2e721-7e2e-746f-8021-633565e08fad', 'invoices', 'invoice.created', '{"id":"01a2e721-a26d-72f6-b2f1-f0d7c37e9db4","event":"invoice.created","api_version":"v1","occurred_at":"2027-01-05T18:34:30.893Z","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"invoice_id":"01a2e721-a269-77ba-ac0f-5bc1f138eaa6","code":"V8Z8Y44U","description":"Mensalidade 03/2099","payer_id":"01a2e721-a211-7028-8272-ec3abedbefa8","student_id":"01a2e721-a22e-7504-af01-06515b110765","status":"open","amount_cents":100000,"currency":"BRL","due_date":"2099-03-10","paid_cents":0,"paid_at":null,"refunded_cents":0,"updated_at":"2027-01-05T18:34:30.889Z"}}', false, 29, '2027-01-05 18:34:30.893+00', NULL),
	('01a2e721-a278-703b-bcc2-9bdd6d57197a', '01a2e721-7e2e-746f-8021-633565e08fad', 'invoices', 'invoice.created', '{"id":"01a2e721-a278-703b-bcc2-9bdd6d57197a","event":"invoice.created","api_version":"v1","occurred_at":"2027-01-05T18:34:30.904Z","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"invoice_id":"01a2e721-a276-7456-9a33-604364e0ac5d","code":"YVR7N5MA","description":"Mensalidade 03/2026","payer_id":"01a2e721-a211-7028-8272-ec3abedbefa8","student_id":"01a2e721-a22e-7504-af01-06515b110765","status":"overdue","amount_cents":100000,"currency":"BRL","due_date":"2026-03-10","paid_cents":0,"paid_at":null,"refunded_cents":0,"updated_at":"2027-01-05T18:34:30.902Z"}}', false, 30, '2027-01-05 18:34:30.904+00', NULL),
	('evt_01a2e7218ba172b1b2d6e39a', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'draw.completed', '{"id":"evt_01a2e7218ba172b1b2d6e39a","type":"draw.completed","created_at":"2027-01-05T18:34:25.057Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"draw":{"id":"01a2e721-83b5-7267-932c-56fdfc44c841","raffle_id":"01a2e721-8365-710e-ab80-c9ef1d2d4746","attempt":1,"method":"verifiable_random","unsold":false,"winning_number":666,"sold_pct":0.6,"executed_at":"2027-01-05T18:34:25.056Z","published":false}}}', false, 17, '2027-01-05 18:34:25.057+00', NULL),
	('evt_01a2e7218bb1701781cdec95', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'draw.winner_published', '{"id":"evt_01a2e7218bb1701781cdec95","type":"draw.winner_published","created_at":"2027-01-05T18:34:25.073Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"draw":{"id":"01a2e721-83b5-7267-932c-56fdfc44c841","raffle_id":"01a2e721-8365-710e-ab80-c9ef1d2d4746","attempt":1,"winning_number":666,"winner_ticket_code":"6YN9EGH7E8","published_at":"2027-01-05T18:34:25.072Z","winners":[{"prize":1,"number":666,"ticket_code":"6YN9EGH7E8"},{"prize":2,"number":797,"ticket_code":"4YMF5VEF6M"}]}}}', false, 18, '2027-01-05 18:34:25.073+00', NULL),
	('evt_01a2e7218bd37602a168f50c', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'order.created', '{"id":"evt_01a2e7218bd37602a168f50c","type":"order.created","created_at":"2027-01-05T18:34:25.107Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"order":{"id":"01a2e721-8bd3-7602-a168-f3da87e41148","code":"KEMQZ24H","raffle_id":"01a2e721-8bc2-73f0-9223-03d470381898","status":"pending","qty":6,"numbers":[316,541,690,715,727,775],"total_cents":15000,"currency":"MXN","channel":"api","expires_at":"2027-01-05T18:49:25.107Z","created_at":"2027-01-05T18:34:25.107Z","paid_at":null,"cancelled_at":null}}}', false, 19, '2027-01-05 18:34:25.107+00', NULL),
	('01a2e721-9964-7026-8524-8b330b90431f', '01a2e721-7e2e-746f-8021-633565e08fad', 'lotteries', 'draw.published', '{"id":"01a2e721-9964-7026-8524-8b330b90431f","type":"draw.published","createdAt":"2027-01-05T18:34:28.580Z","data":{"lottery":"mega-sena","number":1,"date":"2026-02-03","numbers":[4,8,15,16,23,42],"secondNumbers":null,"clovers":null,"month":null,"team":null,"revision":1,"tickets":null}}', false, 25, '2027-01-05 18:34:28.58+00', NULL),
	('01a2e721-a18e-75e8-b971-9d2c0edd806a', '01a2e721-7e2e-746f-8021-633565e08fad', 'lotteries', 'games.checked', '{"id":"01a2e721-a18e-75e8-b971-9d2c0edd806a","type":"games.checked","createdAt":"2027-01-05T18:34:30.670Z","data":{"lottery":"mega-sena","number":2,"checked":3,"winning":1,"amountCents":3000010,"winningGameIds":["01a2e721-9996-74b8-a014-6a14481301c7"]}}', false, 27, '2027-01-05 18:34:30.67+00', NULL),
	('01a2e721-a261-74dc-8419-30d0cd785aa4', '01a2e721-7e2e-746f-8021-633565e08fad', 'lotteries', 'report.ready', '{"id":"01a2e721-a261-74dc-8419-30d0cd785aa4","type":"report.ready","createdAt":"2027-01-05T18:34:30.881Z","data":{"reportId":"01a2e721-a1db-77c1-9556-4c25e3cd5e9e","walletId":"01a2e721-998a-7702-9874-945748d6d810"}}', false, 28, '2027-01-05 18:34:30.881+00', NULL),
	('01a2e721-a278-703b-bcc2-9e808f3c04bf', '01a2e721-7e2e-746f-8021-633565e08fad', 'invoices', 'invoice.overdue', '{"id":"01a2e721-a278-703b-bcc2-9e808f3c04bf","event":"invoice.overdue","api_version":"v1","occurred_at":"2027-01-05T18:34:30.904Z","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"invoice_id":"01a2e721-a276-7456-9a33-604364e0ac5d","code":"YVR7N5MA","description":"Mensalidade 03/2026","payer_id":"01a2e721-a211-7028-8272-ec3abedbefa8","student_id":"01a2e721-a22e-7504-af01-06515b110765","status":"overdue","amount_cents":100000,"currency":"BRL","due_date":"2026-03-10","paid_cents":0,"paid_at":null,"refunded_cents":0,"updated_at":"2027-01-05T18:34:30.902Z"}}', false, 31, '2027-01-05 18:34:30.904+00', NULL),
	('01a2e721-a282-76ba-857d-ccfccfab728c', '01a2e721-7e2e-746f-8021-633565e08fad', 'invoices', 'invoice.created', '{"id":"01a2e721-a282-76ba-857d-ccfccfab728c","event":"invoice.created","api_version":"v1","occurred_at":"2027-01-05T18:34:30.914Z","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"invoice_id":"01a2e721-a282-76ba-857d-cab041b1dd9d","code":"VSW9STHH","description":"Mensalidade 03/2099","payer_id":"01a2e721-a211-7028-8272-ec3abedbefa8","student_id":"01a2e721-a22e-7504-af01-06515b110765","status":"open","amount_cents":100000,"currency":"BRL","due_date":"2099-03-10","paid_cents":0,"paid_at":null,"refunded_cents":0,"updated_at":"2027-01-05T18:34:30.914Z"}}', false, 32, '2027-01-05 18:34:30.914+00', NULL),
	('01a2e721-a28e-74a5-acc2-3ebada4e09a3', '01a2e721-7e2e-746f-8021-633565e08fad', 'invoices', 'invoice.cancelled', '{"id":"01a2e721-a28e-74a5-acc2-3ebada4e09a3","event":"invoice.cancelled","api_version":"v1","occurred_at":"2027-01-05T18:34:30.926Z","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"invoice_id":"01a2e721-a282-76ba-857d-cab041b1dd9d","code":"VSW9STHH","description":"Mensalidade 03/2099","payer_id":"01a2e721-a211-7028-8272-ec3abedbefa8","student_id":"01a2e721-a22e-7504-af01-06515b110765","status":"cancelled","amount_cents":100000,"currency":"BRL","due_date":"2099-03-10","paid_cents":0,"paid_at":null,"refunded_cents":0,"updated_at":"2027-01-05T18:34:30.926Z"}}', false, 33, '2027-01-05 18:34:30.926+00', NULL),
	('01a2e721-a298-7031-9dfd-75fb1a258612', '01a2e721-7e2e-746f-8021-633565e08fad', 'invoices', 'invoice.created', '{"id":"01a2e721-a298-7031-9dfd-75fb1a258612","event":"invoice.created","api_version":"v1","occurred_at":"2027-01-05T18:34:30.936Z","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"invoice_id":"01a2e721-a297-75bf-8068-914516dee250","code":"KSX6HMEH","description":"Mensalidade 03/2099","payer_id":"01a2e721-a211-7028-8272-ec3abedbefa8","student_id":"01a2e721-a22e-7504-af01-06515b110765","status":"open","amount_cents":100000,"currency":"BRL","due_date":"2099-03-10","paid_cents":0,"paid_at":null,"refunded_cents":0,"updated_at":"2027-01-05T18:34:30.935Z"}}', false, 34, '2027-01-05 18:34:30.936+00', NULL),
	('01a2e721-a2a3-75a6-ad48-73bcaa9578eb', '01a2e721-7e2e-746f-8021-633565e08fad', 'invoices', 'invoice.paid', '{"id":"01a2e721-a2a3-75a6-ad48-73bcaa9578eb","event":"invoice.paid","api_version":"v1","occurred_at":"2027-01-05T18:34:30.947Z","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"invoice_id":"01a2e721-a297-75bf-8068-914516dee250","code":"KSX6HMEH","description":"Mensalidade 03/2099","payer_id":"01a2e721-a211-7028-8272-ec3abedbefa8","student_id":"01a2e721-a22e-7504-af01-06515b110765","status":"paid","amount_cents":100000,"currency":"BRL","due_date":"2099-03-10","paid_cents":100000,"paid_at":"2027-01-05T18:34:30.944Z","refunded_cents":0,"updated_at":"2027-01-05T18:34:30.946Z"}}', false, 35, '2027-01-05 18:34:30.947+00', NULL),
	('01a2e721-a2b1-75eb-a652-da10b5843033', '01a2e721-7e2e-746f-8021-633565e08fad', 'invoices', 'invoice.refunded', '{"id":"01a2e721-a2b1-75eb-a652-da10b5843033","event":"invoice.refunded","api_version":"v1","occurred_at":"2027-01-05T18:34:30.961Z","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"invoice_id":"01a2e721-a297-75bf-8068-914516dee250","code":"KSX6HMEH","description":"Mensalidade 03/2099","payer_id":"01a2e721-a211-7028-8272-ec3abedbefa8","student_id":"01a2e721-a22e-7504-af01-06515b110765","status":"partially_refunded","amount_cents":100000,"currency":"BRL","due_date":"2099-03-10","paid_cents":100000,"paid_at":"2027-01-05T18:34:30.944Z","refunded_cents":30000,"updated_at":"2027-01-05T18:34:30.960Z"}}', false, 36, '2027-01-05 18:34:30.961+00', NULL),
	('01a2e721-a2be-7799-9a47-1d66254e0941', '01a2e721-7e2e-746f-8021-633565e08fad', 'invoices', 'invoice.created', '{"id":"01a2e721-a2be-7799-9a47-1d66254e0941","event":"invoice.created","api_version":"v1","occurred_at":"2027-01-05T18:34:30.974Z","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"invoice_id":"01a2e721-a2bd-77ca-9e4a-818ecaa4c5be","code":"9F5U9EMF","description":"Mensalidade 03/2099","payer_id":"01a2e721-a211-7028-8272-ec3abedbefa8","student_id":"01a2e721-a22e-7504-af01-06515b110765","status":"open","amount_cents":100000,"currency":"BRL","due_date":"2099-03-10","paid_cents":0,"paid_at":null,"refunded_cents":0,"updated_at":"2027-01-05T18:34:30.973Z"}}', false, 37, '2027-01-05 18:34:30.974+00', NULL),
	('01a2e721-a2c6-7456-9660-656f83fff8f2', '01a2e721-7e2e-746f-8021-633565e08fad', 'invoices', 'invoice.paid', '{"id":"01a2e721-a2c6-7456-9660-656f83fff8f2","event":"invoice.paid","api_version":"v1","occurred_at":"2027-01-05T18:34:30.982Z","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"invoice_id":"01a2e721-a2bd-77ca-9e4a-818ecaa4c5be","code":"9F5U9EMF","description":"Mensalidade 03/2099","payer_id":"01a2e721-a211-7028-8272-ec3abedbefa8","student_id":"01a2e721-a22e-7504-af01-06515b110765","status":"paid","amount_cents":100000,"currency":"BRL","due_date":"2099-03-10","paid_cents":100000,"paid_at":"2027-01-05T18:34:30.981Z","refunded_cents":0,"updated_at":"2027-01-05T18:34:30.981Z"}}', false, 38, '2027-01-05 18:34:30.982+00', NULL),
	('01a2e721-a2d5-76c6-83fb-a87cf2959841', '01a2e721-7e2e-746f-8021-633565e08fad', 'invoices', 'invoice.refunded', '{"id":"01a2e721-a2d5-76c6-83fb-a87cf2959841","event":"invoice.refunded","api_version":"v1","occurred_at":"2027-01-05T18:34:30.997Z","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"invoice_id":"01a2e721-a2bd-77ca-9e4a-818ecaa4c5be","code":"9F5U9EMF","description":"Mensalidade 03/2099","payer_id":"01a2e721-a211-7028-8272-ec3abedbefa8","student_id":"01a2e721-a22e-7504-af01-06515b110765","status":"refunded","amount_cents":100000,"currency":"BRL","due_date":"2099-03-10","paid_cents":100000,"paid_at":"2027-01-05T18:34:30.981Z","refunded_cents":100000,"updated_at":"2027-01-05T18:34:30.996Z"}}', false, 39, '2027-01-05 18:34:30.997+00', NULL),
	('01a2e721-b292-7584-97a4-673a32a39dd9', '01a2e721-7e2e-746f-8021-633565e08fad', 'lotteries', 'draw.published', '{"id":"01a2e721-b292-7584-97a4-673a32a39dd9","type":"draw.published","createdAt":"2027-01-05T18:34:35.026Z","data":{"lottery":"mega-sena","number":1,"date":"1996-03-11","numbers":[4,5,30,33,41,52],"secondNumbers":null,"clovers":null,"month":null,"team":null,"tickets":null,"revision":1,"test":true}}', true, 40, '2027-01-05 18:34:35.026+00', NULL),
	('evt_01a2e721b2f07064bf5d9b9e', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'order.created', '{"id":"evt_01a2e721b2f07064bf5d9b9e","type":"order.created","created_at":"2027-01-05T18:34:35.120Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"order":{"id":"01a2e721-b2ee-70f9-91ff-0ca9c4d2f887","code":"MHSFBM5C","raffle_id":"01a2e721-7e4e-73af-a093-b6c6731bc5b1","status":"pending","qty":1,"numbers":[60],"total_cents":5000,"currency":"MXN","channel":"api","expires_at":"2027-01-05T18:49:35.118Z","created_at":"2027-01-05T18:34:35.118Z","paid_at":null,"cancelled_at":null}}}', false, 41, '2027-01-05 18:34:35.12+00', NULL),
	('evt_01a2e721b31074168593b5a9', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'order.created', '{"id":"evt_01a2e721b31074168593b5a9","type":"order.created","created_at":"2027-01-05T18:34:35.152Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"order":{"id":"01a2e721-b310-7416-8593-b3d7e11b4375","code":"AQZ5FJ6C","raffle_id":"01a2e721-7e4e-73af-a093-b6c6731bc5b1","status":"pending","qty":2,"numbers":[3658,7695],"total_cents":10000,"currency":"MXN","channel":"api","expires_at":"2027-01-05T18:49:35.152Z","created_at":"2027-01-05T18:34:35.152Z","paid_at":null,"cancelled_at":null}}}', false, 42, '2027-01-05 18:34:35.152+00', NULL),
	('evt_01a2e721b327753e921487fa', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'order.created', '{"id":"evt_01a2e721b327753e921487fa","type":"order.created","created_at":"2027-01-05T18:34:35.175Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"order":{"id":"01a2e721-b327-753e-9214-821906fd4090","code":"ZVDYP86X","raffle_id":"01a2e721-7e4e-73af-a093-b6c6731bc5b1","status":"pending","qty":2,"numbers":[7,120],"total_cents":10000,"currency":"MXN","channel":"api","expires_at":"2027-01-05T18:49:35.175Z","created_at":"2027-01-05T18:34:35.175Z","paid_at":null,"cancelled_at":null}}}', false, 43, '2027-01-05 18:34:35.175+00', NULL),
	('evt_01a2e721b341711daebfddf7', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'order.created', '{"id":"evt_01a2e721b341711daebfddf7","type":"order.created","created_at":"2027-01-05T18:34:35.201Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"order":{"id":"01a2e721-b340-7212-97d8-48604b4914e0","code":"89Q4HN22","raffle_id":"01a2e721-7e4e-73af-a093-b6c6731bc5b1","status":"pending","qty":2,"numbers":[4266,9572],"total_cents":10000,"currency":"MXN","channel":"web","expires_at":"2027-01-05T18:49:35.200Z","created_at":"2027-01-05T18:34:35.200Z","paid_at":null,"cancelled_at":null}}}', false, 44, '2027-01-05 18:34:35.201+00', NULL),
	('evt_01a2e721b35676a894aa3b9e', '01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', 'order.created', '{"id":"evt_01a2e721b35676a894aa3b9e","type":"order.created","created_at":"2027-01-05T18:34:35.222Z","api_version":"2026-10-01","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"order":{"id":"01a2e721-b355-7080-9263-affc8131ed58","code":"2CNPXZG3","raffle_id":"01a2e721-7e4e-73af-a093-b6c6731bc5b1","status":"pending","qty":2,"numbers":[30,31],"total_cents":10000,"currency":"MXN","channel":"web","expires_at":"2027-01-05T18:49:35.221Z","created_at":"2027-01-05T18:34:35.221Z","paid_at":null,"cancelled_at":null}}}', false, 45, '2027-01-05 18:34:35.222+00', NULL),
	('01a2e721-bb5e-7725-aed5-b218e8ac914c', '01a2e721-7e2e-746f-8021-633565e08fad', 'invoices', 'invoice.created', '{"id":"01a2e721-bb5e-7725-aed5-b218e8ac914c","event":"invoice.created","api_version":"v1","occurred_at":"2027-01-05T18:34:37.278Z","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"invoice_id":"01a2e721-bb58-73ee-8edb-38966c7781f7","code":"NQPSS93M","description":"Mensalidade 03/2099","payer_id":"01a2e721-a211-7028-8272-ec3abedbefa8","student_id":"01a2e721-a22e-7504-af01-06515b110765","status":"open","amount_cents":100000,"currency":"BRL","due_date":"2099-03-10","paid_cents":0,"paid_at":null,"refunded_cents":0,"updated_at":"2027-01-05T18:34:37.272Z"}}', false, 46, '2027-01-05 18:34:37.278+00', NULL),
	('01a2e721-bb77-7571-92de-9b4ac358df8a', '01a2e721-7e2e-746f-8021-633565e08fad', 'invoices', 'invoice.paid', '{"id":"01a2e721-bb77-7571-92de-9b4ac358df8a","event":"invoice.paid","api_version":"v1","occurred_at":"2027-01-05T18:34:37.303Z","tenant_id":"01a2e721-7e2e-746f-8021-633565e08fad","data":{"invoice_id":"01a2e721-bb58-73ee-8edb-38966c7781f7","code":"NQPSS93M","description":"Mensalidade 03/2099","payer_id":"01a2e721-a211-7028-8272-ec3abedbefa8","student_id":"01a2e721-a22e-7504-af01-06515b110765","status":"paid","amount_cents":100000,"currency":"BRL","due_date":"2099-03-10","paid_cents":100000,"paid_at":"2027-01-05T18:34:37.297Z","refunded_cents":0,"updated_at":"2027-01-05T18:34:37.301Z"}}', false, 47, '2027-01-05 18:34:37.303+00', NULL);


INSERT INTO public.frozen_tickets VALUES
	('01a2e721-8365-710e-ab80-c9ef1d2d4746', '01a2e721-7e2e-746f-8021-633565e08fad', 6, 'baaa26eec7e72073ac63028875f4f7893f2004149fa94c4f0709f9edc1547628', 'eJxzYCAKMBGnDAxYkDkODAwKOJUBACudAKs='),
	('01a2e721-8bc2-73f0-9223-03d470381898', '01a2e721-7e2e-746f-8021-633565e08fad', 6, '65eb91a173b132962c35b8d94731b3c2d1da8783cca6820ab007a234840df20e', 'eJxjYCAKCOCRU8AUYmFg4GgAsxrwmQoALtkBPQ==');


INSERT INTO public.held_numbers VALUES
	('01a2e721-7e4e-73af-a093-b6c6731bc5b1', 1, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-826c-77bf-98ea-3ab979a00e2d'),
	('01a2e721-7e4e-73af-a093-b6c6731bc5b1', 2, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-826c-77bf-98ea-3ab979a00e2d'),
	('01a2e721-7e4e-73af-a093-b6c6731bc5b1', 4, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-82de-707b-bd2d-cf4e03682e3e'),
	('01a2e721-8365-710e-ab80-c9ef1d2d4746', 6, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-8385-747b-8bb7-04c03e1d87e1'),
	('01a2e721-8365-710e-ab80-c9ef1d2d4746', 313, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-8385-747b-8bb7-04c03e1d87e1'),
	('01a2e721-8365-710e-ab80-c9ef1d2d4746', 666, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-8385-747b-8bb7-04c03e1d87e1'),
	('01a2e721-8365-710e-ab80-c9ef1d2d4746', 774, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-8385-747b-8bb7-04c03e1d87e1'),
	('01a2e721-8365-710e-ab80-c9ef1d2d4746', 797, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-8385-747b-8bb7-04c03e1d87e1'),
	('01a2e721-8365-710e-ab80-c9ef1d2d4746', 978, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-8385-747b-8bb7-04c03e1d87e1'),
	('01a2e721-8bc2-73f0-9223-03d470381898', 316, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-8bd3-7602-a168-f3da87e41148'),
	('01a2e721-8bc2-73f0-9223-03d470381898', 541, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-8bd3-7602-a168-f3da87e41148'),
	('01a2e721-8bc2-73f0-9223-03d470381898', 690, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-8bd3-7602-a168-f3da87e41148'),
	('01a2e721-8bc2-73f0-9223-03d470381898', 715, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-8bd3-7602-a168-f3da87e41148'),
	('01a2e721-8bc2-73f0-9223-03d470381898', 727, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-8bd3-7602-a168-f3da87e41148'),
	('01a2e721-8bc2-73f0-9223-03d470381898', 775, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-8bd3-7602-a168-f3da87e41148'),
	('01a2e721-93cb-71eb-8e81-a5ce2169ac74', 411, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-93dc-71ba-ad90-20f8df9cbe07'),
	('01a2e721-7e4e-73af-a093-b6c6731bc5b1', 60, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-b2ee-70f9-91ff-0ca9c4d2f887'),
	('01a2e721-7e4e-73af-a093-b6c6731bc5b1', 3658, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-b310-7416-8593-b3d7e11b4375'),
	('01a2e721-7e4e-73af-a093-b6c6731bc5b1', 7695, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-b310-7416-8593-b3d7e11b4375'),
	('01a2e721-7e4e-73af-a093-b6c6731bc5b1', 7, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-b327-753e-9214-821906fd4090'),
	('01a2e721-7e4e-73af-a093-b6c6731bc5b1', 120, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-b327-753e-9214-821906fd4090'),
	('01a2e721-7e4e-73af-a093-b6c6731bc5b1', 4266, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-b340-7212-97d8-48604b4914e0'),
	('01a2e721-7e4e-73af-a093-b6c6731bc5b1', 9572, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-b340-7212-97d8-48604b4914e0'),
	('01a2e721-7e4e-73af-a093-b6c6731bc5b1', 30, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-b355-7080-9263-affc8131ed58'),
	('01a2e721-7e4e-73af-a093-b6c6731bc5b1', 31, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-b355-7080-9263-affc8131ed58');


INSERT INTO public.invoice_imports VALUES
	('01a2e721-a2ea-722a-820a-abbf58097965', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:31.018+00', '01a2e721-a2da-7595-a1a7-9bf531acacff', false, NULL, 'failed', 0, '[{"row": 2, "column": "document", "message": "must be a valid CPF"}, {"row": 2, "column": "amount", "message": "is not an amount"}, {"row": 2, "column": "dueDate", "message": "is not a date"}]', NULL),
	('01a2e721-bb9c-70d4-822f-f838348f6b2e', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:37.34+00', '01a2e721-bb85-717d-858e-2a4b9f911cb8', false, NULL, 'running', 0, '[]', NULL);


INSERT INTO public.invoices VALUES
	('01a2e721-a269-77ba-ac0f-5bc1f138eaa6', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:30.889+00', 100000, 200, 100, 'V8Z8Y44U', '01a2e721-a211-7028-8272-ec3abedbefa8', '01a2e721-a22e-7504-af01-06515b110765', NULL, 'tuition', '2099-03', 'open', 'BRL', '2099-03-10', 0, 0, false, NULL, NULL, NULL, '2027-01-05 18:34:30.889+00'),
	('01a2e721-a276-7456-9a33-604364e0ac5d', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:30.902+00', 100000, 200, 100, 'YVR7N5MA', '01a2e721-a211-7028-8272-ec3abedbefa8', '01a2e721-a22e-7504-af01-06515b110765', NULL, 'tuition', '2026-03', 'overdue', 'BRL', '2026-03-10', 0, 0, false, NULL, NULL, NULL, '2027-01-05 18:34:30.902+00'),
	('01a2e721-a282-76ba-857d-cab041b1dd9d', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:30.914+00', 100000, 200, 100, 'VSW9STHH', '01a2e721-a211-7028-8272-ec3abedbefa8', '01a2e721-a22e-7504-af01-06515b110765', NULL, 'tuition', '2099-03', 'cancelled', 'BRL', '2099-03-10', 0, 0, false, NULL, NULL, '2027-01-05 18:34:30.926+00', '2027-01-05 18:34:30.926+00'),
	('01a2e721-a297-75bf-8068-914516dee250', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:30.935+00', 100000, 200, 100, 'KSX6HMEH', '01a2e721-a211-7028-8272-ec3abedbefa8', '01a2e721-a22e-7504-af01-06515b110765', NULL, 'tuition', '2099-03', 'partially_refunded', 'BRL', '2099-03-10', 100000, 30000, false, NULL, '2027-01-05 18:34:30.944+00', NULL, '2027-01-05 18:34:30.96+00'),
	('01a2e721-a2bd-77ca-9e4a-818ecaa4c5be', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:30.973+00', 100000, 200, 100, '9F5U9EMF', '01a2e721-a211-7028-8272-ec3abedbefa8', '01a2e721-a22e-7504-af01-06515b110765', NULL, 'tuition', '2099-03', 'refunded', 'BRL', '2099-03-10', 100000, 100000, false, NULL, '2027-01-05 18:34:30.981+00', NULL, '2027-01-05 18:34:30.996+00'),
	('01a2e721-bb58-73ee-8edb-38966c7781f7', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:37.272+00', 100000, 200, 100, 'NQPSS93M', '01a2e721-a211-7028-8272-ec3abedbefa8', '01a2e721-a22e-7504-af01-06515b110765', NULL, 'tuition', '2099-03', 'paid', 'BRL', '2099-03-10', 100000, 0, false, NULL, '2027-01-05 18:34:37.297+00', NULL, '2027-01-05 18:34:37.301+00');


INSERT INTO public.lottery_announcements VALUES
	('01a2e721-9963-76a5-b032-817ef09035c2', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:28.579+00', 'mega-sena', 1, 1, 0, 0, 0),
	('01a2e721-a18d-7776-933f-b757f1b07e78', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:30.669+00', 'mega-sena', 2, 1, 3, 1, 3000010);


INSERT INTO public.lottery_draws VALUES
	('mega-sena', 1, '2026-02-03', '{4,8,15,16,23,42}', NULL, NULL, NULL, NULL, '[{"tier": "6", "winners": 1, "amountCents": 100000000}, {"tier": "5", "winners": 40, "amountCents": 3000010}, {"tier": "4", "winners": 3000, "amountCents": 103935}]', 1),
	('mega-sena', 2, '2026-02-05', '{4,8,15,16,50,59}', NULL, NULL, NULL, NULL, '[{"tier": "6", "winners": 1, "amountCents": 100000000}, {"tier": "5", "winners": 40, "amountCents": 3000010}, {"tier": "4", "winners": 3000, "amountCents": 103935}]', 1),
	('mega-sena', 3, '2026-02-07', '{1,8,15,16,50,60}', NULL, NULL, NULL, NULL, '[{"tier": "6", "winners": 1, "amountCents": 100000000}, {"tier": "5", "winners": 40, "amountCents": 3000010}, {"tier": "4", "winners": 3000, "amountCents": 103935}]', 1);


INSERT INTO public.lottery_game_imports VALUES
	('01a2e721-99f7-76e5-9b7f-1ea8fdde7f30', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:28.727+00', '01a2e721-99ec-7282-9e39-ae919bb6990c', false, NULL, 'failed', 0, '[{"row": 2, "column": "numbers", "message": "must be from 1 to 60, not 99"}, {"row": 3, "column": "numbers", "message": "must have 6 to 20 numbers, not 3"}]', '01a2e721-998a-7702-9874-945748d6d810', 'mega-sena', NULL);


INSERT INTO public.lottery_games VALUES
	('01a2e721-9996-74b8-a014-6a14481301c7', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:28.63+00', '01a2e721-998a-7702-9874-945748d6d810', 'mega-sena', NULL, '{4,8,15,16,50,60}', NULL, NULL, NULL, NULL, false, 1, 3),
	('01a2e721-99e4-70f7-b78b-4f90eec75520', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:28.708+00', '01a2e721-998a-7702-9874-945748d6d810', 'mega-sena', NULL, '{12,18,26,37,42,48}', NULL, NULL, NULL, NULL, false, 2, NULL),
	('01a2e721-99e4-70f7-b78b-504d0397ca4b', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:28.708+00', '01a2e721-998a-7702-9874-945748d6d810', 'mega-sena', NULL, '{5,7,12,20,52,57}', NULL, NULL, NULL, NULL, false, 2, NULL);


INSERT INTO public.lottery_generator_runs VALUES
	('01a2e721-99d0-703c-9e73-1475ed0a94f2', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:28.688+00', 'mega-sena', 'XNWlgH0DzwTXhicS', '[{"team": null, "month": null, "mirror": false, "clovers": null, "columns": null, "numbers": [12, 18, 26, 37, 42, 48]}, {"team": null, "month": null, "mirror": false, "clovers": null, "columns": null, "numbers": [5, 7, 12, 20, 52, 57]}]', 1200, NULL);


INSERT INTO public.lottery_projects VALUES
	('01a2e721-9a0a-747d-8f05-57d4ee821648', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:28.746+00', 'Teste', 'mega-sena', '01a2e721-998a-7702-9874-945748d6d810', NULL, NULL, 'brTT5Ff6vduz2yVH');


INSERT INTO public.lottery_report_parts VALUES
	('01a2e721-a1db-77c1-9556-4c25e3cd5e9e', 0, '01a2e721-7e2e-746f-8021-633565e08fad', '﻿game_id,lottery,label,numbers,extra,first_contest,last_contest,contests_played,cost,prizes,prizes_without_amount,won,net
'),
	('01a2e721-a1db-77c1-9556-4c25e3cd5e9e', 1, '01a2e721-7e2e-746f-8021-633565e08fad', '01a2e721-9996-74b8-a014-6a14481301c7,mega-sena,,"=""4 8 15 16 50 60""",,1,3,2,12.00,2,0,31039.45,31027.45
01a2e721-99e4-70f7-b78b-4f90eec75520,mega-sena,,"=""12 18 26 37 42 48""",,2,,1,6.00,0,0,0.00,-6.00
01a2e721-99e4-70f7-b78b-504d0397ca4b,mega-sena,,"=""5 7 12 20 52 57""",,2,,1,6.00,0,0,0.00,-6.00
');


INSERT INTO public.lottery_reports VALUES
	('01a2e721-a1db-77c1-9556-4c25e3cd5e9e', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:30.747+00', '01a2e721-998a-7702-9874-945748d6d810', 'ready'),
	('01a2e721-bb2e-733c-8c3c-dc8debcc44b7', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:37.23+00', '01a2e721-998a-7702-9874-945748d6d810', 'running');


INSERT INTO public.lottery_result_imports VALUES
	('01a2e721-995c-730c-8da9-949561626299', '2027-01-05 18:34:28.572+00', 'mega-sena', 'command', 'completed', 1, 1, 0, 0, '[]', NULL),
	('01a2e721-a180-749d-a372-8f89584e71b4', '2027-01-05 18:34:30.656+00', 'mega-sena', 'command', 'completed', 1, 1, 0, 0, '[]', NULL),
	('01a2e721-bab1-749a-98df-a071bb39f3e0', '2027-01-05 18:34:37.105+00', 'mega-sena', 'command', 'completed', 1, 1, 0, 0, '[]', NULL);


INSERT INTO public.lottery_simulations VALUES
	('01a2e721-baf9-72cc-b604-8e8270533992', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:37.177+00', '01a2e721-9a0a-747d-8f05-57d4ee821648', 'backtest', NULL, NULL, 3, 'zqUY1p8MxUbm21fR', 'queued', 0, NULL, NULL);


INSERT INTO public.lottery_wallets VALUES
	('01a2e721-998a-7702-9874-945748d6d810', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:28.618+00', 'Bolão da família', 3);


INSERT INTO public.members VALUES
	('01a2e721-7e38-7219-a51c-86356880ab97', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:21.624+00', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', 'owner'),
	('01a2e721-8188-70f6-89e5-794a70b232ae', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.472+00', '01a2e721-8187-72cc-bbb4-d4d019e8f5c2', 'viewer');


INSERT INTO public.mikro_orm_migrations VALUES
	(1, '0001-tables', '2027-01-05 18:34:18.532734+00'),
	(2, '0002-sliding-windows', '2027-01-05 18:34:18.532734+00'),
	(3, '0003-ledger', '2027-01-05 18:34:18.532734+00'),
	(4, '0004-event-feed', '2027-01-05 18:34:18.532734+00'),
	(5, '0005-delivery-storage', '2027-01-05 18:34:18.532734+00'),
	(6, '0006-audit-log', '2027-01-05 18:34:18.532734+00'),
	(7, '0007-draw-records', '2027-01-05 18:34:18.532734+00'),
	(8, '0008-lotteries', '2027-01-05 18:34:18.532734+00'),
	(9, '0009-invoices', '2027-01-05 18:34:18.532734+00'),
	(10, '0010-event-traces', '2027-01-05 18:34:18.532734+00');


INSERT INTO public.money_movements VALUES
	('01a2e721-82bb-7116-8611-aaaeb9c61501', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.778+00', 'raffles', '01a2e721-7e4e-73af-a093-b6c6731bc5b1', '01a2e721-826c-77bf-98ea-3ab979a00e2d', 'payment', 10000, 'MXN', 'manual', NULL, '01a2e721-7e19-7131-a331-b3f6b40bb6fd'),
	('01a2e721-82f2-7754-a359-71f551213581', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.833+00', 'raffles', '01a2e721-7e4e-73af-a093-b6c6731bc5b1', '01a2e721-82de-707b-bd2d-cf4e03682e3e', 'payment', 5000, 'MXN', 'manual', NULL, '01a2e721-7e19-7131-a331-b3f6b40bb6fd'),
	('01a2e721-831a-700b-aac2-f337ff86b752', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.874+00', 'raffles', '01a2e721-7e4e-73af-a093-b6c6731bc5b1', '01a2e721-8308-7540-a0d5-53b90e3d4757', 'payment', 5000, 'MXN', 'manual', NULL, '01a2e721-7e19-7131-a331-b3f6b40bb6fd'),
	('01a2e721-8328-743c-b246-b77837e77585', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.888+00', 'raffles', '01a2e721-7e4e-73af-a093-b6c6731bc5b1', '01a2e721-8308-7540-a0d5-53b90e3d4757', 'refund', 5000, 'MXN', 'manual', NULL, '01a2e721-7e19-7131-a331-b3f6b40bb6fd'),
	('01a2e721-8399-73b6-af88-0e0c9e9d4cde', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:23+00', 'raffles', '01a2e721-8365-710e-ab80-c9ef1d2d4746', '01a2e721-8385-747b-8bb7-04c03e1d87e1', 'payment', 15000, 'MXN', 'manual', NULL, '01a2e721-7e19-7131-a331-b3f6b40bb6fd'),
	('01a2e721-8be5-732b-8cd5-44bec6e512b7', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:25.124+00', 'raffles', '01a2e721-8bc2-73f0-9223-03d470381898', '01a2e721-8bd3-7602-a168-f3da87e41148', 'payment', 15000, 'MXN', 'manual', NULL, '01a2e721-7e19-7131-a331-b3f6b40bb6fd'),
	('01a2e721-93ed-750c-a4dd-2a7ee9a8394a', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:27.177+00', 'raffles', '01a2e721-93cb-71eb-8e81-a5ce2169ac74', '01a2e721-93dc-71ba-ad90-20f8df9cbe07', 'payment', 2500, 'MXN', 'manual', NULL, '01a2e721-7e19-7131-a331-b3f6b40bb6fd'),
	('01a2e721-a2a0-7007-aec0-e9304e13af71', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:30.944+00', 'invoices', '01a2e721-a211-7028-8272-ec3abedbefa8', '01a2e721-a297-75bf-8068-914516dee250', 'payment', 100000, 'BRL', 'manual', NULL, '01a2e721-7e19-7131-a331-b3f6b40bb6fd'),
	('01a2e721-a2af-77bc-b9c8-e9fa6109e6d3', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:30.959+00', 'invoices', '01a2e721-a211-7028-8272-ec3abedbefa8', '01a2e721-a297-75bf-8068-914516dee250', 'refund', 30000, 'BRL', 'manual', NULL, '01a2e721-7e19-7131-a331-b3f6b40bb6fd'),
	('01a2e721-a2c5-70cd-a4d4-9ee64f8b0577', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:30.981+00', 'invoices', '01a2e721-a211-7028-8272-ec3abedbefa8', '01a2e721-a2bd-77ca-9e4a-818ecaa4c5be', 'payment', 100000, 'BRL', 'manual', NULL, '01a2e721-7e19-7131-a331-b3f6b40bb6fd'),
	('01a2e721-a2d3-717e-941a-f0be074ebf54', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:30.995+00', 'invoices', '01a2e721-a211-7028-8272-ec3abedbefa8', '01a2e721-a2bd-77ca-9e4a-818ecaa4c5be', 'refund', 100000, 'BRL', 'manual', NULL, '01a2e721-7e19-7131-a331-b3f6b40bb6fd'),
	('01a2e721-bb71-73c6-8d0e-9832b7a5f60e', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:37.297+00', 'invoices', '01a2e721-a211-7028-8272-ec3abedbefa8', '01a2e721-bb58-73ee-8edb-38966c7781f7', 'payment', 100000, 'BRL', 'cash', NULL, '01a2e721-7e19-7131-a331-b3f6b40bb6fd');


INSERT INTO public.number_blocks VALUES
	('01a2e721-7e4e-73af-a093-b6c6731bc5b1', 0, '01a2e721-7e2e-746f-8021-633565e08fad', '\x960000c000000010000000000000000100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000004000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'),
	('01a2e721-8365-710e-ab80-c9ef1d2d4746', 0, '01a2e721-7e2e-746f-8021-633565e08fad', '\x4000000000000000000000000000000000000000000000000000000000000000000000000000000200000000000000000000000000000000000000000000000000000000000000000000000000000000000000040000000000000000000000004000002000000000000000000000000000000000000000000000040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'),
	('01a2e721-8bc2-73f0-9223-03d470381898', 0, '01a2e721-7e2e-746f-8021-633565e08fad', '\x0000000000000000000000000000000000000000000000000000000000000000000000000000001000000000000000000000000000000000000000000000000000000020000000000000000000000000000000000000040000088000000000008000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'),
	('01a2e721-93cb-71eb-8e81-a5ce2169ac74', 0, '01a2e721-7e2e-746f-8021-633565e08fad', '\x0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'),
	('01a2e721-7e4e-73af-a093-b6c6731bc5b1', 2, '01a2e721-7e2e-746f-8021-633565e08fad', '\x0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'),
	('01a2e721-7e4e-73af-a093-b6c6731bc5b1', 1, '01a2e721-7e2e-746f-8021-633565e08fad', '\x0000000000000000000000000000000000000000000400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000');


INSERT INTO public.number_stocks VALUES
	('01a2e721-8365-710e-ab80-c9ef1d2d4746', '01a2e721-7e2e-746f-8021-633565e08fad', 6, 6, '\x0600'),
	('01a2e721-8bc2-73f0-9223-03d470381898', '01a2e721-7e2e-746f-8021-633565e08fad', 6, 6, '\x0600'),
	('01a2e721-93cb-71eb-8e81-a5ce2169ac74', '01a2e721-7e2e-746f-8021-633565e08fad', 1, 1, '\x0100'),
	('01a2e721-7e4e-73af-a093-b6c6731bc5b1', '01a2e721-7e2e-746f-8021-633565e08fad', 12, 3, '\x090002000100');


INSERT INTO public.one_time_links VALUES
	('tKrE_9dTpWNJF7zwTvWPyDvWgrpw9o95IbJBxQ3pXz0', 'setup', NULL, NULL, NULL, '2027-01-06 18:34:19.867+00'),
	('GrD7OrZ9gOfYvQEO35j8moYjYihVG-G2nYYnrDQqVeU', 'invitation', '01a2e721-7e2e-746f-8021-633565e08fad', 'invited@example.com', 'staff', '2027-01-12 18:34:22.487+00'),
	('eVBhg-dK-kbGiFCKZvM0v_nSY84jhE3hjKdjUslaZJc', 'setup', NULL, NULL, NULL, '2027-01-06 18:34:34.898+00');


INSERT INTO public.orders VALUES
	('01a2e721-826c-77bf-98ea-3ab979a00e2d', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.7+00', 'DYY73U3V', '01a2e721-7e4e-73af-a093-b6c6731bc5b1', 'paid', 2, '{1,2}', 10000, 'MXN', 'api', NULL, '01a2e721-826b-7263-974b-edb39f473c54', 'Ana Compradora', 'ana@example.com', '+529811234567', true, true, 'af80d89d-a9fa-4260-bf9b-d78f39502d7a', 'hIRS8zB15ylv6HbGMxzHHOtA2vhos3qi-e1W44Q_cJM', NULL, NULL, '2027-01-05 18:34:22.778+00', NULL, '2027-01-05 18:34:22.778+00'),
	('01a2e721-82de-707b-bd2d-cf4e03682e3e', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.814+00', 'STK39AK6', '01a2e721-7e4e-73af-a093-b6c6731bc5b1', 'paid', 1, '{4}', 5000, 'MXN', 'api', NULL, '01a2e721-826b-7263-974b-edb39f473c54', 'Ana Compradora', 'ana@example.com', '+529811234567', false, true, 'ff0682f8-a2dd-4cd6-84c8-cd9d94818563', '-9ICjZgNnlhoQSEQzzlnaZ6klzsW8uxjOzyLW_bInR4', NULL, NULL, '2027-01-05 18:34:22.833+00', NULL, '2027-01-05 18:34:22.833+00'),
	('01a2e721-8308-7540-a0d5-53b90e3d4757', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.856+00', 'HERQYE7T', '01a2e721-7e4e-73af-a093-b6c6731bc5b1', 'refunded', 1, '{3}', 5000, 'MXN', 'api', NULL, '01a2e721-826b-7263-974b-edb39f473c54', 'Ana Compradora', 'ana@example.com', '+529811234567', false, true, 'e8c8cdce-af82-4a9a-ba78-90b79f5aea8a', 'qGyQ1lATptLWkfBdBs5GxC_ivRlrWMNz__BAFp7dglg', NULL, NULL, '2027-01-05 18:34:22.874+00', NULL, '2027-01-05 18:34:22.888+00'),
	('01a2e721-8385-747b-8bb7-04c03e1d87e1', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.981+00', 'CQ9P3ND6', '01a2e721-8365-710e-ab80-c9ef1d2d4746', 'paid', 6, '{6,313,666,774,797,978}', 15000, 'MXN', 'api', NULL, '01a2e721-826b-7263-974b-edb39f473c54', 'Ana Compradora', 'ana@example.com', '+529811234567', false, true, '8a4e3d56-060b-4eae-aba1-8b57be4c820e', 'Ob78URVRmEgo6lCIceuO9G0yCu9GBE02GePIDU2Om44', NULL, NULL, '2027-01-05 18:34:23+00', NULL, '2027-01-05 18:34:23+00'),
	('01a2e721-8bd3-7602-a168-f3da87e41148', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:25.107+00', 'KEMQZ24H', '01a2e721-8bc2-73f0-9223-03d470381898', 'paid', 6, '{316,541,690,715,727,775}', 15000, 'MXN', 'api', NULL, '01a2e721-826b-7263-974b-edb39f473c54', 'Ana Compradora', 'ana@example.com', '+529811234567', false, true, 'd45f0f24-9893-44f1-b669-5fa63db56f14', 'JeOW-EoQwILig7WbCjmJGc-fSYwImAabfJFfkDnTGs8', NULL, NULL, '2027-01-05 18:34:25.124+00', NULL, '2027-01-05 18:34:25.124+00'),
	('01a2e721-93dc-71ba-ad90-20f8df9cbe07', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:27.164+00', 'VM5T7QBQ', '01a2e721-93cb-71eb-8e81-a5ce2169ac74', 'paid', 1, '{411}', 2500, 'MXN', 'api', NULL, '01a2e721-826b-7263-974b-edb39f473c54', 'Ana Compradora', 'ana@example.com', '+529811234567', false, true, '68e6cee9-eef0-476f-8c39-1823a5e57b01', 'MGy7yvgUB9Tjp3FYYqITh6U_RUfLNZo8m7W56LdhEWk', NULL, NULL, '2027-01-05 18:34:27.177+00', NULL, '2027-01-05 18:34:27.177+00'),
	('01a2e721-b2ee-70f9-91ff-0ca9c4d2f887', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:35.118+00', 'MHSFBM5C', '01a2e721-7e4e-73af-a093-b6c6731bc5b1', 'pending', 1, '{60}', 5000, 'MXN', 'api', NULL, '01a2e721-826b-7263-974b-edb39f473c54', 'Ana Compradora', 'ana@example.com', '+529811234567', true, true, 'd9687383-bbad-4c4e-aed0-24c18ab20bb6', 'W34iXD3Z5yIMXjDFr_n65S6OFREVtUwdXDXHRmOvDYg', NULL, '2027-01-05 18:49:35.118+00', NULL, NULL, '2027-01-05 18:34:35.118+00'),
	('01a2e721-b310-7416-8593-b3d7e11b4375', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:35.152+00', 'AQZ5FJ6C', '01a2e721-7e4e-73af-a093-b6c6731bc5b1', 'pending', 2, '{3658,7695}', 10000, 'MXN', 'api', NULL, '01a2e721-826b-7263-974b-edb39f473c54', 'Ana Compradora', NULL, '+529811234567', false, true, 'rest-random', 'GqbaXx5lFMBHaeE_AghOOLEJ-NwPm-kZjsj708-iGHo', NULL, '2027-01-05 18:49:35.152+00', NULL, NULL, '2027-01-05 18:34:35.152+00'),
	('01a2e721-b327-753e-9214-821906fd4090', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:35.175+00', 'ZVDYP86X', '01a2e721-7e4e-73af-a093-b6c6731bc5b1', 'pending', 2, '{7,120}', 10000, 'MXN', 'api', 'ref-1', '01a2e721-826b-7263-974b-edb39f473c54', 'Iñaki "Ñ" Comprador', 'ana@example.com', '+529811234567', true, true, 'rest-chosen', 'cKOl0uOIJBisjHB0ok5LOJGHsaEmusd69cNj4gbkTEw', NULL, '2027-01-05 18:49:35.175+00', NULL, NULL, '2027-01-05 18:34:35.175+00'),
	('01a2e721-b340-7212-97d8-48604b4914e0', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:35.2+00', '89Q4HN22', '01a2e721-7e4e-73af-a093-b6c6731bc5b1', 'pending', 2, '{4266,9572}', 10000, 'MXN', 'web', NULL, '01a2e721-b33f-71fe-a4f1-a9c3dc39e4f1', 'Ana Compradora', NULL, '+529811000001', false, true, 'web:page-random', '76XUloeN6Y7Yga_Y7KMr02s639rAMxEBI8ZsL_RcDkw', 'nzZb__VJMsASHNWG4qDycmFM012IvsLpmQgcCBs46yc', '2027-01-05 18:49:35.2+00', NULL, NULL, '2027-01-05 18:34:35.2+00'),
	('01a2e721-b355-7080-9263-affc8131ed58', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:35.221+00', '2CNPXZG3', '01a2e721-7e4e-73af-a093-b6c6731bc5b1', 'pending', 2, '{30,31}', 10000, 'MXN', 'web', NULL, '01a2e721-b33f-71fe-a4f1-a9c3dc39e4f1', 'Ana Compradora', NULL, '+529811000001', false, true, 'web:page-chosen', 'FtFN-4Frcsi-fkmnP2ixcPqwzwmORr9uqPAmPQotNzs', 'nzZb__VJMsASHNWG4qDycmFM012IvsLpmQgcCBs46yc', '2027-01-05 18:49:35.221+00', NULL, NULL, '2027-01-05 18:34:35.221+00');


INSERT INTO public.payers VALUES
	('01a2e721-a211-7028-8272-ec3abedbefa8', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:30.801+00', 'Ana Pagadora', '01000000109', 'ana@example.com', 'anapagadora');


INSERT INTO public.pii_access_log VALUES
	('01a2e721-a2b3-77a8-81c7-c79576ae410d', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:30.963+00', 'payer', '01a2e721-a211-7028-8272-ec3abedbefa8', 'webhook', '01a2e721-8227-732b-87bf-d6518b7979fa', 'invoice.paid', '01a2e721-a2a3-75a6-ad48-770982ce3767'),
	('01a2e721-a2d6-72a0-a2bb-dfe41ca17fcd', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:30.999+00', 'payer', '01a2e721-a211-7028-8272-ec3abedbefa8', 'webhook', '01a2e721-8227-732b-87bf-d6518b7979fa', 'invoice.paid', '01a2e721-a2c6-7456-9660-69a438caf87a'),
	('01a2e721-b24e-731c-883e-7b13cfb4f252', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:34.959+00', 'buyer', '01a2e721-826b-7263-974b-edb39f473c54', 'key', '01a2e721-7e43-7232-92bb-f90298a5ba6b', 'orders', 'req_6d9765e7b8b825fff8c7');


INSERT INTO public.plans VALUES
	('01a2e721-7e1e-7044-b8e4-2e3d5791ab69', 'demo', true, 1000000, NULL, NULL, NULL, NULL, NULL);


INSERT INTO public.quota_usage VALUES
	('01a2e721-7e2e-746f-8021-633565e08fad', 'gamesPerDay', '2027-01-05', 2),
	('01a2e721-7e2e-746f-8021-633565e08fad', 'simulationsPerDay', '2027-01-05', 1);


INSERT INTO public.raffles VALUES
	('01a2e721-7e4e-73af-a093-b6c6731bc5b1', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:21.646+00', 'Rifa de la kermés', NULL, NULL, NULL, NULL, '[{"title": "Rifa de la kermés", "description": null}]', 'open', 'MX', 'America/Mexico_City', 'MXN', 5000, '[]', 0, 10000, 4, 15, 1000, NULL, 0, NULL, '{"method": "verifiable_random", "formula": null, "whenUnsold": null, "lotteryNumbers": null}', 'Esta rifa es un ejemplo: no envíes dinero.', NULL, '2027-01-05 18:34:21.653+00', NULL),
	('01a2e721-8365-710e-ab80-c9ef1d2d4746', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.949+00', 'Rifa', NULL, NULL, NULL, NULL, '[{"title": "Bicicleta", "description": null}, {"title": "Balón", "description": null}]', 'drawn', 'MX', 'America/Mexico_City', 'MXN', 2500, '[]', 0, 1000, 3, 15, 1000, NULL, 0, '{"name": "Sorteo Mayor 4031", "drawsAt": "2027-01-05T18:34:25.017Z"}', '{"method": "verifiable_random", "formula": null, "whenUnsold": null, "lotteryNumbers": null}', NULL, NULL, '2027-01-05 18:34:22.969+00', '2027-01-05 18:34:23.021+00'),
	('01a2e721-8bc2-73f0-9223-03d470381898', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:25.09+00', 'Rifa', NULL, NULL, NULL, NULL, '[{"title": "Bicicleta", "description": null}, {"title": "Balón", "description": null}]', 'closed', 'MX', 'America/Mexico_City', 'MXN', 2500, '[]', 0, 1000, 3, 15, 1000, NULL, 0, '{"name": "Sorteo Mayor 4031", "drawsAt": "2027-01-05T18:34:27.134Z"}', '{"method": "verifiable_random", "formula": null, "whenUnsold": null, "lotteryNumbers": null}', NULL, NULL, '2027-01-05 18:34:25.098+00', '2027-01-05 18:34:25.137+00'),
	('01a2e721-93cb-71eb-8e81-a5ce2169ac74', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:27.147+00', 'Rifa', NULL, NULL, NULL, NULL, '[{"title": "Rifa", "description": null}]', 'cancelled', 'MX', 'America/Mexico_City', 'MXN', 2500, '[]', 0, 1000, 3, 15, 1000, NULL, 0, NULL, '{"method": "verifiable_random", "formula": null, "whenUnsold": null, "lotteryNumbers": null}', NULL, NULL, '2027-01-05 18:34:27.156+00', NULL);


INSERT INTO public.rate_windows VALUES
	('sign-in:bwK5ANcSpwmGR8LiOGbU1fgOF5VfdIp7_nG5w_CoSyc', '{1799174121758}', '{1}'),
	('uploads:01a2e721-7e2e-746f-8021-633565e08fad', '{1799177662917,1799177668716,1799177671002,1799177675057,1799177677317}', '{1,1,1,1,1}'),
	('whatsapp:01a2e721-7e2e-746f-8021-633565e08fad', '{1799174063804}', '{2}'),
	('support-tickets:01a2e721-826c-77bf-98ea-3ab979a00e2d', '{1799260462901}', '{1}'),
	('key:01a2e721-7e43-7232-92bb-f90298a5ba6b', '{1799174122978,1799174125102,1799174127159,1799174134921,1799174135165}', '{4,1,1,1,3}'),
	('reports:01a2e721-7e2e-746f-8021-633565e08fad', '{1799177670746,1799177677226}', '{1,1}'),
	('reservations:01a2e721-7e2e-746f-8021-633565e08fad:bwK5ANcSpwmGR8LiOGbU1fgOF5VfdIp7_nG5w_CoSyc', '{1799174675216}', '{2}'),
	('draw-proofs:bwK5ANcSpwmGR8LiOGbU1fgOF5VfdIp7_nG5w_CoSyc', '{1799174125083}', '{1}'),
	('checkout:01a2e721-b2ee-70f9-91ff-0ca9c4d2f887', '{1799174135245}', '{1}'),
	('key:01a2e721-7e59-72d5-ae68-d8aedae6dff9', '{1799174128742,1799174130737,1799174137216}', '{6,1,2}'),
	('webhook-tests:01a2e721-7e2e-746f-8021-633565e08fad', '{1799174135007}', '{1}'),
	('raffle-pages:bwK5ANcSpwmGR8LiOGbU1fgOF5VfdIp7_nG5w_CoSyc', '{1799174125081,1799174135213}', '{1,2}');


INSERT INTO public.refunds_owed VALUES
	('41b54e0a-9a50-408b-96e2-9c6d527b5310', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:27.2+00', '01a2e721-93cb-71eb-8e81-a5ce2169ac74', '01a2e721-93dc-71ba-ad90-20f8df9cbe07', 'raffle_cancelled', 2500, 'MXN', NULL);


INSERT INTO public.sales_hours VALUES
	('01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', '2027-01-05 18:00:00+00', '01a2e721-7e4e-73af-a093-b6c6731bc5b1', 'MXN', 20000, 5000),
	('01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', '2027-01-05 18:00:00+00', '01a2e721-8365-710e-ab80-c9ef1d2d4746', 'MXN', 15000, 0),
	('01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', '2027-01-05 18:00:00+00', '01a2e721-8bc2-73f0-9223-03d470381898', 'MXN', 15000, 0),
	('01a2e721-7e2e-746f-8021-633565e08fad', 'raffles', '2027-01-05 18:00:00+00', '01a2e721-93cb-71eb-8e81-a5ce2169ac74', 'MXN', 2500, 0),
	('01a2e721-7e2e-746f-8021-633565e08fad', 'invoices', '2027-01-05 18:00:00+00', '01a2e721-a211-7028-8272-ec3abedbefa8', 'BRL', 300000, 130000);


INSERT INTO public.sales_imports VALUES
	('01a2e721-8357-72f1-8c46-a74dc2d1a7cd', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.935+00', '01a2e721-7e4e-73af-a093-b6c6731bc5b1', '01a2e721-8345-7057-afc9-2e5445fcbe8f', false, NULL, 'failed', 0, NULL, '[{"row": 2, "column": "numbers", "message": "1 is already reserved or sold"}, {"row": 3, "column": "numbers", "message": "must be whole numbers, or ranges such as 10-15"}, {"row": 3, "column": "name", "message": "is empty"}, {"row": 3, "column": "phone", "message": "must be a phone in MX with its area code, or start with +"}]'),
	('01a2e721-b2cb-7461-b3ba-45f9a58f3726', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:35.083+00', '01a2e721-7e4e-73af-a093-b6c6731bc5b1', '01a2e721-b2b1-72af-9455-f370e6d676bd', false, NULL, 'running', 0, NULL, '[]');


INSERT INTO public.sessions VALUES
	('TFLgcjkHO373Rv5YBKUkz_b-YJMFZ7qe0Q0Fhgnq76o', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-19 18:34:22.058+00'),
	('7CDdrR7S-w0T-6mazVdIT7oldDRK_U6CK7Duw3LWCfc', '01a2e721-8187-72cc-bbb4-d4d019e8f5c2', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-19 18:34:22.476+00');


INSERT INTO public.students VALUES
	('01a2e721-a22e-7504-af01-06515b110765', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:30.83+00', '01a2e721-a211-7028-8272-ec3abedbefa8', 'Aluno Um', NULL, '2018-05-04', 'alunoum');


INSERT INTO public.support_messages VALUES
	('01a2e721-8338-736c-aa28-2722080958be', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.904+00', '01a2e721-8337-7598-8a7c-f94e63d5950a', 'buyer', '01a2e721-826b-7263-974b-edb39f473c54', '¿Cuándo es el sorteo?');


INSERT INTO public.support_tickets VALUES
	('01a2e721-8337-7598-8a7c-f94e63d5950a', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.903+00', 1, 'buyer_org', 'open', 'normal', 'other', 'Boletos', NULL, '01a2e721-826c-77bf-98ea-3ab979a00e2d', '01a2e721-826b-7263-974b-edb39f473c54', '2027-01-05 18:34:22.903+00');


INSERT INTO public.tenants VALUES
	('01a2e721-7e2e-746f-8021-633565e08fad', 'Demo TTMU', 'MX', 'America/Sao_Paulo', '{raffles,lotteries,invoices}', '01a2e721-7e1e-7044-b8e4-2e3d5791ab69', false, false, '{"pix": {"key": "escola@example.com", "city": "Recife", "name": "Escola"}}', '{"stripe": "1.MdObpuRftda5E7yG-ubqm2P34KQ0zQDeKFQKP5B0qLl6r5Zr8_EIWyFUR7KQhxswbe0RBHdp8TQnWTbIA6IKW7v9-yF7wWG4ZKboBehAG_JjYKyDGiAYfSAIN_aUb3bw-W5z3TQ", "whatsapp": "1.e8KctHmDx8PCpgqrIXgipCEpE7CW_vqLr4lTjccqGH9vUjh3_yIiTOWw95GL9lTuaibE56OMJbxclakWp_A7gi6QBR6fFvTzPxTwlndszlMCzmxcrlOuu6ApXy2-RX42kq31zGiqewXkhVd18rW1dPx5_VDHYL8WsP1HGGEgh93f4h5U7LJJTn0LNVfTxP6g"}', '2027-01-05 18:34:21.614+00', '{lottery}');


INSERT INTO public.tickets VALUES
	('01a2e721-82c1-773d-a357-cd5c80e14cdc', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.778+00', '01a2e721-7e4e-73af-a093-b6c6731bc5b1', '01a2e721-826c-77bf-98ea-3ab979a00e2d', 1, 'MP29YETESR'),
	('01a2e721-82c1-773d-a357-d2b028597840', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.778+00', '01a2e721-7e4e-73af-a093-b6c6731bc5b1', '01a2e721-826c-77bf-98ea-3ab979a00e2d', 2, 'CN4D995F4J'),
	('01a2e721-82f4-77fa-a65b-76dac150a96a', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.833+00', '01a2e721-7e4e-73af-a093-b6c6731bc5b1', '01a2e721-82de-707b-bd2d-cf4e03682e3e', 4, 'WEMMJVDU6P'),
	('01a2e721-839a-7326-95df-fe490c0d2240', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:23+00', '01a2e721-8365-710e-ab80-c9ef1d2d4746', '01a2e721-8385-747b-8bb7-04c03e1d87e1', 6, 'XQTBKNM2AK'),
	('01a2e721-839a-7326-95e0-03f82a62e803', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:23+00', '01a2e721-8365-710e-ab80-c9ef1d2d4746', '01a2e721-8385-747b-8bb7-04c03e1d87e1', 313, 'YYHFRNZM27'),
	('01a2e721-839a-7326-95e0-061b34955e42', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:23+00', '01a2e721-8365-710e-ab80-c9ef1d2d4746', '01a2e721-8385-747b-8bb7-04c03e1d87e1', 666, '6YN9EGH7E8'),
	('01a2e721-839a-7326-95e0-0898ba690548', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:23+00', '01a2e721-8365-710e-ab80-c9ef1d2d4746', '01a2e721-8385-747b-8bb7-04c03e1d87e1', 774, 'ADT7A52BHW'),
	('01a2e721-839a-7326-95e0-0c5b61852cdb', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:23+00', '01a2e721-8365-710e-ab80-c9ef1d2d4746', '01a2e721-8385-747b-8bb7-04c03e1d87e1', 797, '4YMF5VEF6M'),
	('01a2e721-839a-7326-95e0-1251a8f01f6e', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:23+00', '01a2e721-8365-710e-ab80-c9ef1d2d4746', '01a2e721-8385-747b-8bb7-04c03e1d87e1', 978, '4Q9XT7C8W3'),
	('01a2e721-8be9-772e-ae50-941fbce1fe8a', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:25.124+00', '01a2e721-8bc2-73f0-9223-03d470381898', '01a2e721-8bd3-7602-a168-f3da87e41148', 316, 'QQ5TMGKVMP'),
	('01a2e721-8be9-772e-ae50-9b366f098b1f', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:25.124+00', '01a2e721-8bc2-73f0-9223-03d470381898', '01a2e721-8bd3-7602-a168-f3da87e41148', 541, 'VFG6S7DG3C'),
	('01a2e721-8be9-772e-ae50-9db0218125d2', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:25.124+00', '01a2e721-8bc2-73f0-9223-03d470381898', '01a2e721-8bd3-7602-a168-f3da87e41148', 690, 'NBSWKW5KW5'),
	('01a2e721-8be9-772e-ae50-a2429a766662', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:25.124+00', '01a2e721-8bc2-73f0-9223-03d470381898', '01a2e721-8bd3-7602-a168-f3da87e41148', 715, 'EBZJPSUBDG'),
	('01a2e721-8be9-772e-ae50-a6939505fe71', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:25.124+00', '01a2e721-8bc2-73f0-9223-03d470381898', '01a2e721-8bd3-7602-a168-f3da87e41148', 727, 'KNZUFGH5VR'),
	('01a2e721-8be9-772e-ae50-aa3bc99c32f7', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:25.124+00', '01a2e721-8bc2-73f0-9223-03d470381898', '01a2e721-8bd3-7602-a168-f3da87e41148', 775, '25MCHGHSBB'),
	('01a2e721-93ef-7664-9ba6-9dd405842226', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:27.177+00', '01a2e721-93cb-71eb-8e81-a5ce2169ac74', '01a2e721-93dc-71ba-ad90-20f8df9cbe07', 411, 'RXNE5TBVMV');


INSERT INTO public.tuition_plans VALUES
	('01a2e721-a246-77ca-964b-e2e84fd33ed6', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:30.854+00', 85000, 200, 100, '01a2e721-a22e-7504-af01-06515b110765', 31, 10, '2098-01', '2098-03', '2098-01', '2098-01-21');


INSERT INTO public.uploads VALUES
	('01a2e721-8345-7057-afc9-2e5445fcbe8f', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.921+00', '\x6e756d626572732c6e616d652c70686f6e650a312c416e612c393831313233343536370a782c2c3132', NULL),
	('01a2e721-99ec-7282-9e39-ae919bb6990c', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:28.719+00', '\x6e756d626572730a3120322033203420352039390a3120322033', NULL),
	('01a2e721-a2da-7595-a1a7-9bf531acacff', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:31.007+00', '\x70617965722c6370662c73747564656e742c616d6f756e742c64756520646174650a416e612c3132332c416c756e6f20446f69732c6d7569746f2c33312f30322f32303939', NULL),
	('01a2e721-b2b1-72af-9455-f370e6d676bd', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:35.064+00', '\x6e756d626572732c6e616d652c70686f6e650a35302c416e612c39383131323334353637', NULL),
	('01a2e721-bb85-717d-858e-2a4b9f911cb8', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:37.323+00', '\x70617965722c6370662c73747564656e742c616d6f756e742c64756520646174650a416e612c30313030303030303239302c416c756e6f20446f69732c3835302c323039392d30342d3130', NULL);


INSERT INTO public.users VALUES
	('01a2e721-7e19-7131-a331-b3f6b40bb6fd', 'owner-2yb4k82t@example.com', 'Demo owner', 'scrypt$32768$8$3$figqtdfaFfU_QgCcIjm-tQ$TxCTeeiypaCTOqa4HAcFXKe05aK_IhSv7oWh4NgwraQ', false, '2027-01-05 18:34:21.595+00'),
	('01a2e721-8187-72cc-bbb4-d4d019e8f5c2', 'a4023404-1928-4d95-a13a-dc12188d3461@example.com', 'VIEWER', 'scrypt$32768$8$3$o-DQZIM7khljcjqOqVqzlw$UvnTWcO9fe4xJ2C14DRPnOA3Dg2YNnoR7uU_P3mJLDw', false, '2027-01-05 18:34:22.471+00');


INSERT INTO public.webhook_attempts VALUES
	('01a2e721-81e2-7460-9774-9f11801e2ac8', 1, '01a2e721-7e2e-746f-8021-633565e08fad', 1, 1, '2027-01-05 18:34:22.583+00', 15, 'http://receiver.example/hook/INVOICES', 'Content-Type: application/json
User-Agent: Kermes-Webhooks/1.0
X-AppmaxEdu-Signature: [redacted]
X-AppmaxEdu-Timestamp: 1799174062583
Idempotency-Key: 01a2e721-81e2-7460-9774-99c30ea181f5
webhook-id: 01a2e721-81e2-7460-9774-99c30ea181f5
webhook-timestamp: 1799174062
webhook-signature: [redacted]', 204, NULL, NULL, false),
	('01a2e721-8271-711f-9e82-27f0fc254b30', 1, '01a2e721-7e2e-746f-8021-633565e08fad', 1, 1, '2027-01-05 18:34:22.729+00', 36, 'http://receiver.example/hook/RAFFLES', 'Content-Type: application/json; charset=utf-8
User-Agent: RaffleHub-Webhooks/1.0
X-RaffleHub-Event: order.created
X-RaffleHub-Event-Id: evt_01a2e721826d73e0aedd1bb3
X-RaffleHub-Delivery: 01a2e721-8271-711f-9e82-27f0fc254b30
X-RaffleHub-Timestamp: 1799174062
X-RaffleHub-Signature: [redacted]
X-Rifana-Event-Id: evt_01a2e721826d73e0aedd1bb3
X-Rifana-Delivery: 01a2e721-8271-711f-9e82-27f0fc254b30
webhook-id: evt_01a2e721826d73e0aedd1bb3
webhook-timestamp: 1799174062
webhook-signature: [redacted]', 204, NULL, NULL, false),
	('01a2e721-82e1-721c-aa7e-4af7133bd834', 1, '01a2e721-7e2e-746f-8021-633565e08fad', 1, 1, '2027-01-05 18:34:22.829+00', 2, 'http://receiver.example/hook/RAFFLES', 'Content-Type: application/json; charset=utf-8
User-Agent: RaffleHub-Webhooks/1.0
X-RaffleHub-Event: order.created
X-RaffleHub-Event-Id: evt_01a2e72182de707bbd2dd2c2
X-RaffleHub-Delivery: 01a2e721-82e1-721c-aa7e-4af7133bd834
X-RaffleHub-Timestamp: 1799174062
X-RaffleHub-Signature: [redacted]
X-Rifana-Event-Id: evt_01a2e72182de707bbd2dd2c2
X-Rifana-Delivery: 01a2e721-82e1-721c-aa7e-4af7133bd834
webhook-id: evt_01a2e72182de707bbd2dd2c2
webhook-timestamp: 1799174062
webhook-signature: [redacted]', 204, NULL, NULL, false),
	('01a2e721-830a-7556-8658-02f964c22aa7', 1, '01a2e721-7e2e-746f-8021-633565e08fad', 1, 1, '2027-01-05 18:34:22.881+00', 2, 'http://receiver.example/hook/RAFFLES', 'Content-Type: application/json; charset=utf-8
User-Agent: RaffleHub-Webhooks/1.0
X-RaffleHub-Event: order.created
X-RaffleHub-Event-Id: evt_01a2e72183087540a0d5561b
X-RaffleHub-Delivery: 01a2e721-830a-7556-8658-02f964c22aa7
X-RaffleHub-Timestamp: 1799174062
X-RaffleHub-Signature: [redacted]
X-Rifana-Event-Id: evt_01a2e72183087540a0d5561b
X-Rifana-Delivery: 01a2e721-830a-7556-8658-02f964c22aa7
webhook-id: evt_01a2e72183087540a0d5561b
webhook-timestamp: 1799174062
webhook-signature: [redacted]', 204, NULL, NULL, false),
	('01a2e721-8389-71f4-bc21-d1180392f4a2', 1, '01a2e721-7e2e-746f-8021-633565e08fad', 1, 1, '2027-01-05 18:34:23.002+00', 2, 'http://receiver.example/hook/RAFFLES', 'Content-Type: application/json; charset=utf-8
User-Agent: RaffleHub-Webhooks/1.0
X-RaffleHub-Event: order.created
X-RaffleHub-Event-Id: evt_01a2e7218385747b8bb70ad2
X-RaffleHub-Delivery: 01a2e721-8389-71f4-bc21-d1180392f4a2
X-RaffleHub-Timestamp: 1799174063
X-RaffleHub-Signature: [redacted]
X-Rifana-Event-Id: evt_01a2e7218385747b8bb70ad2
X-Rifana-Delivery: 01a2e721-8389-71f4-bc21-d1180392f4a2
webhook-id: evt_01a2e7218385747b8bb70ad2
webhook-timestamp: 1799174063
webhook-signature: [redacted]', 204, NULL, NULL, false),
	('01a2e721-8bd5-758e-b2bc-de4ccffb21e0', 1, '01a2e721-7e2e-746f-8021-633565e08fad', 1, 1, '2027-01-05 18:34:25.12+00', 2, 'http://receiver.example/hook/RAFFLES', 'Content-Type: application/json; charset=utf-8
User-Agent: RaffleHub-Webhooks/1.0
X-RaffleHub-Event: order.created
X-RaffleHub-Event-Id: evt_01a2e7218bd37602a168f50c
X-RaffleHub-Delivery: 01a2e721-8bd5-758e-b2bc-de4ccffb21e0
X-RaffleHub-Timestamp: 1799174065
X-RaffleHub-Signature: [redacted]
X-Rifana-Event-Id: evt_01a2e7218bd37602a168f50c
X-Rifana-Delivery: 01a2e721-8bd5-758e-b2bc-de4ccffb21e0
webhook-id: evt_01a2e7218bd37602a168f50c
webhook-timestamp: 1799174065
webhook-signature: [redacted]', 204, NULL, NULL, false),
	('01a2e721-93de-7720-a2b1-6b54eebaa92f', 1, '01a2e721-7e2e-746f-8021-633565e08fad', 1, 1, '2027-01-05 18:34:27.189+00', 3, 'http://receiver.example/hook/RAFFLES', 'Content-Type: application/json; charset=utf-8
User-Agent: RaffleHub-Webhooks/1.0
X-RaffleHub-Event: order.created
X-RaffleHub-Event-Id: evt_01a2e72193dc71baad902600
X-RaffleHub-Delivery: 01a2e721-93de-7720-a2b1-6b54eebaa92f
X-RaffleHub-Timestamp: 1799174067
X-RaffleHub-Signature: [redacted]
X-Rifana-Event-Id: evt_01a2e72193dc71baad902600
X-Rifana-Delivery: 01a2e721-93de-7720-a2b1-6b54eebaa92f
webhook-id: evt_01a2e72193dc71baad902600
webhook-timestamp: 1799174067
webhook-signature: [redacted]', 204, NULL, NULL, false),
	('01a2e721-9964-7026-8524-8c48610bd816', 1, '01a2e721-7e2e-746f-8021-633565e08fad', 1, 1, '2027-01-05 18:34:28.588+00', 2, 'http://receiver.example/hook/LOTTERIES', 'Content-Type: application/json
User-Agent: Kermes-Webhooks/1.0
Numers-Event: draw.published
Numers-Event-Id: 01a2e721-9964-7026-8524-8b330b90431f
Numers-Delivery: 01a2e721-9964-7026-8524-8c48610bd816
Numers-Signature: [redacted]
webhook-id: 01a2e721-9964-7026-8524-8b330b90431f
webhook-timestamp: 1799174068
webhook-signature: [redacted]', 204, NULL, NULL, false),
	('01a2e721-a18f-7736-8c7d-1858a48c02e6', 1, '01a2e721-7e2e-746f-8021-633565e08fad', 1, 1, '2027-01-05 18:34:30.685+00', 3, 'http://receiver.example/hook/LOTTERIES', 'Content-Type: application/json
User-Agent: Kermes-Webhooks/1.0
Numers-Event: draw.published
Numers-Event-Id: 01a2e721-a18e-75e8-b971-9966770d784b
Numers-Delivery: 01a2e721-a18f-7736-8c7d-1858a48c02e6
Numers-Signature: [redacted]
webhook-id: 01a2e721-a18e-75e8-b971-9966770d784b
webhook-timestamp: 1799174070
webhook-signature: [redacted]', 204, NULL, NULL, false),
	('01a2e721-a2a3-75a6-ad48-770982ce3767', 1, '01a2e721-7e2e-746f-8021-633565e08fad', 1, 1, '2027-01-05 18:34:30.97+00', 12, 'http://receiver.example/hook/INVOICES', 'Content-Type: application/json
User-Agent: Kermes-Webhooks/1.0
X-AppmaxEdu-Signature: [redacted]
X-AppmaxEdu-Timestamp: 1799174070970
Idempotency-Key: 01a2e721-a2a3-75a6-ad48-73bcaa9578eb
webhook-id: 01a2e721-a2a3-75a6-ad48-73bcaa9578eb
webhook-timestamp: 1799174070
webhook-signature: [redacted]', 204, NULL, NULL, true),
	('01a2e721-a2c6-7456-9660-69a438caf87a', 1, '01a2e721-7e2e-746f-8021-633565e08fad', 1, 1, '2027-01-05 18:34:31+00', 6, 'http://receiver.example/hook/INVOICES', 'Content-Type: application/json
User-Agent: Kermes-Webhooks/1.0
X-AppmaxEdu-Signature: [redacted]
X-AppmaxEdu-Timestamp: 1799174071000
Idempotency-Key: 01a2e721-a2c6-7456-9660-656f83fff8f2
webhook-id: 01a2e721-a2c6-7456-9660-656f83fff8f2
webhook-timestamp: 1799174071
webhook-signature: [redacted]', 204, NULL, NULL, true);


INSERT INTO public.webhook_consents VALUES
	('01a2e721-8227-732b-87bf-d6518b7979fa', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.632+00', '01a2e721-81df-7291-9455-83b6255bc91d', '01a2e721-7e19-7131-a331-b3f6b40bb6fd', '2027-01', 'http://receiver.example/hook/INVOICES', NULL, NULL);


INSERT INTO public.webhook_deliveries VALUES
	('01a2e721-81e2-7460-9774-9f11801e2ac8', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.562+00', '01a2e721-81df-7291-9455-83b6255bc91d', '01a2e721-81e2-7460-9774-99c30ea181f5', 'ping', 'succeeded', NULL, 1, '2027-01-05 18:34:22.562+00', 1, 0, NULL, 1, NULL),
	('01a2e721-9964-7026-8524-8c48610bd816', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:28.58+00', '01a2e721-81cc-7383-9ddf-3bed8fb3b8ef', '01a2e721-9964-7026-8524-8b330b90431f', 'draw.published', 'succeeded', NULL, 1, '2027-01-05 18:34:28.58+00', 1, 0, NULL, 1, NULL),
	('01a2e721-8271-711f-9e82-27f0fc254b30', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.705+00', '01a2e721-81ae-75d6-bf3a-bb3e8b44f18f', 'evt_01a2e721826d73e0aedd1bb3', 'order.created', 'succeeded', NULL, 1, '2027-01-05 18:34:22.705+00', 1, 0, NULL, 1, NULL),
	('01a2e721-82e1-721c-aa7e-4af7133bd834', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.817+00', '01a2e721-81ae-75d6-bf3a-bb3e8b44f18f', 'evt_01a2e72182de707bbd2dd2c2', 'order.created', 'succeeded', NULL, 1, '2027-01-05 18:34:22.817+00', 1, 0, NULL, 1, NULL),
	('01a2e721-830a-7556-8658-02f964c22aa7', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.858+00', '01a2e721-81ae-75d6-bf3a-bb3e8b44f18f', 'evt_01a2e72183087540a0d5561b', 'order.created', 'succeeded', NULL, 1, '2027-01-05 18:34:22.858+00', 1, 0, NULL, 1, NULL),
	('01a2e721-a18f-7736-8c7d-1858a48c02e6', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:30.671+00', '01a2e721-81cc-7383-9ddf-3bed8fb3b8ef', '01a2e721-a18e-75e8-b971-9966770d784b', 'draw.published', 'succeeded', NULL, 1, '2027-01-05 18:34:30.671+00', 1, 0, NULL, 1, NULL),
	('01a2e721-8389-71f4-bc21-d1180392f4a2', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.985+00', '01a2e721-81ae-75d6-bf3a-bb3e8b44f18f', 'evt_01a2e7218385747b8bb70ad2', 'order.created', 'succeeded', NULL, 1, '2027-01-05 18:34:22.985+00', 1, 0, NULL, 1, NULL),
	('01a2e721-8bd5-758e-b2bc-de4ccffb21e0', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:25.109+00', '01a2e721-81ae-75d6-bf3a-bb3e8b44f18f', 'evt_01a2e7218bd37602a168f50c', 'order.created', 'succeeded', NULL, 1, '2027-01-05 18:34:25.109+00', 1, 0, NULL, 1, NULL),
	('01a2e721-93de-7720-a2b1-6b54eebaa92f', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:27.166+00', '01a2e721-81ae-75d6-bf3a-bb3e8b44f18f', 'evt_01a2e72193dc71baad902600', 'order.created', 'succeeded', NULL, 1, '2027-01-05 18:34:27.166+00', 1, 0, NULL, 1, NULL),
	('01a2e721-a2a3-75a6-ad48-770982ce3767', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:30.947+00', '01a2e721-81df-7291-9455-83b6255bc91d', '01a2e721-a2a3-75a6-ad48-73bcaa9578eb', 'invoice.paid', 'succeeded', NULL, 1, '2027-01-05 18:34:30.947+00', 1, 0, NULL, 1, NULL),
	('01a2e721-a2c6-7456-9660-69a438caf87a', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:30.983+00', '01a2e721-81df-7291-9455-83b6255bc91d', '01a2e721-a2c6-7456-9660-656f83fff8f2', 'invoice.paid', 'succeeded', NULL, 1, '2027-01-05 18:34:30.983+00', 1, 0, NULL, 1, NULL),
	('01a2e721-b292-7584-97a4-68fe495a4c01', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:35.026+00', '01a2e721-81cc-7383-9ddf-3bed8fb3b8ef', '01a2e721-b292-7584-97a4-673a32a39dd9', 'draw.published', 'pending', NULL, 1, '2027-01-05 18:34:35.026+00', 0, 0, '2027-01-05 18:34:35.026+00', 0, NULL),
	('01a2e721-b2f6-71ae-896e-acec1a63d69e', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:35.126+00', '01a2e721-81ae-75d6-bf3a-bb3e8b44f18f', 'evt_01a2e721b2f07064bf5d9b9e', 'order.created', 'pending', NULL, 1, '2027-01-05 18:34:35.126+00', 0, 0, '2027-01-05 18:34:35.126+00', 0, NULL),
	('01a2e721-b312-712f-b08b-a6c44be023e1', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:35.154+00', '01a2e721-81ae-75d6-bf3a-bb3e8b44f18f', 'evt_01a2e721b31074168593b5a9', 'order.created', 'pending', NULL, 1, '2027-01-05 18:34:35.154+00', 0, 0, '2027-01-05 18:34:35.154+00', 0, NULL),
	('01a2e721-b329-76fe-b942-fa8f299892c5', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:35.177+00', '01a2e721-81ae-75d6-bf3a-bb3e8b44f18f', 'evt_01a2e721b327753e921487fa', 'order.created', 'pending', NULL, 1, '2027-01-05 18:34:35.177+00', 0, 0, '2027-01-05 18:34:35.177+00', 0, NULL),
	('01a2e721-b342-7446-88c4-cf2d9821dcf8', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:35.202+00', '01a2e721-81ae-75d6-bf3a-bb3e8b44f18f', 'evt_01a2e721b341711daebfddf7', 'order.created', 'pending', NULL, 1, '2027-01-05 18:34:35.202+00', 0, 0, '2027-01-05 18:34:35.202+00', 0, NULL),
	('01a2e721-b357-729b-b974-357791c2f8d2', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:35.223+00', '01a2e721-81ae-75d6-bf3a-bb3e8b44f18f', 'evt_01a2e721b35676a894aa3b9e', 'order.created', 'pending', NULL, 1, '2027-01-05 18:34:35.223+00', 0, 0, '2027-01-05 18:34:35.223+00', 0, NULL),
	('01a2e721-bb79-77ae-a287-c218abf378a0', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:37.305+00', '01a2e721-81df-7291-9455-83b6255bc91d', '01a2e721-bb77-7571-92de-9b4ac358df8a', 'invoice.paid', 'pending', NULL, 1, '2027-01-05 18:34:37.305+00', 0, 0, '2027-01-05 18:34:37.305+00', 0, NULL);


INSERT INTO public.webhook_endpoints VALUES
	('01a2e721-81ae-75d6-bf3a-bb3e8b44f18f', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.51+00', 'raffles', NULL, 'http://receiver.example/hook/RAFFLES', '{order.created}', 'active', NULL, '1.XA4CABUwUtsNQSI_CfMRaiT1li3BLayX6Vx8iaox-hnbyuvk3VrFJjT4OMj_4gzLkCTZpgIG_8yBOLNrSJ2RAKsxHh7Eig54F7hcqQQG', '1.gbhyTbV4dUGIilB6c9enDwxKW5X9Xu0TdqpyBe_fftzm_K8OQJFoRJxJ1Sago2pxlAOWR4dzhYz_JQcEhAZey7w7MGm13_PWRaqA7AqW', '2027-01-05 19:34:22.528+00', 0, 0, NULL, NULL, NULL, NULL, NULL),
	('01a2e721-81cc-7383-9ddf-3bed8fb3b8ef', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.54+00', 'lotteries', NULL, 'http://receiver.example/hook/LOTTERIES', '{draw.published}', 'active', NULL, '1.aiQuHpD2iawjWbOwRVD-5aUdW0MNESRJEp36YOIS0PtolyfmGrfNRXoIPWuuT4RczUVvwJpSwLEKOYLFrv_oRI0zJwHyeJAUf0JmwjKx', '1.Ts5pnGvl6RGORb1EP5GRxK29UHySLJINXixTCBoRBHjn_0RSW2e8sBC3kDVyeZoX0tsh7LBQDeV8pUe2xUnpzKUyBZQdwvvh3titBkH_', NULL, 0, 0, NULL, NULL, NULL, NULL, NULL),
	('01a2e721-81df-7291-9455-83b6255bc91d', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.559+00', 'invoices', NULL, 'http://receiver.example/hook/INVOICES', '{invoice.paid}', 'active', NULL, '1.UC73t6w5gdTe9Aza2F_vzAfkCCM5bdNxrsjgKU0qwWq0jM2pPCYgA_ppH_IYbAOnQ4QsnPNMJ4Kx9EN5yW6KtihRtgHLX0TVZtIctykZ', '1.BxFQSdAheZKPnIoIw84P9wWtpmi17V1YoueOs9xniD1iLsBX5-A89FoB3QnNNC0fu48RJKoU1iHiEOmcvT39-W2NFeATxq9B8qckVQtu', NULL, 0, 0, NULL, '2027-01-05 18:34:22.6+00', '01a2e721-81e2-7460-9774-9f11801e2ac8', NULL, '01a2e721-8227-732b-87bf-d6518b7979fa');


INSERT INTO public.webhook_recoveries VALUES
	('01a2e721-8233-7703-b18d-f516caf2ba39', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.643+00', '01a2e721-81ae-75d6-bf3a-bb3e8b44f18f', '2027-01-05 18:34:22.637+00', 'completed', 0, 0, 0, 0, '2027-01-05 18:34:22.637+00', '');


INSERT INTO public.whatsapp_messages VALUES
	('01a2e721-8276-72ed-b558-4b43ffe8240c', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.71+00', 'raffles', 'raffle_reserved', '01a2e721-826c-77bf-98ea-3ab979a00e2d', '01a2e721-826b-7263-974b-edb39f473c54', 'accepted', NULL, 1),
	('01a2e721-82c3-73dc-b181-c999ff6f217f', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:22.787+00', 'raffles', 'raffle_tickets', '01a2e721-826c-77bf-98ea-3ab979a00e2d', '01a2e721-826b-7263-974b-edb39f473c54', 'accepted', NULL, 1),
	('01a2e721-b2fa-7091-8240-8f562be541bb', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:35.13+00', 'raffles', 'raffle_reserved', '01a2e721-b2ee-70f9-91ff-0ca9c4d2f887', '01a2e721-826b-7263-974b-edb39f473c54', 'queued', NULL, 0),
	('01a2e721-b32c-7365-b9c0-1d2f2fe38b47', '01a2e721-7e2e-746f-8021-633565e08fad', '2027-01-05 18:34:35.18+00', 'raffles', 'raffle_reserved', '01a2e721-b327-753e-9214-821906fd4090', '01a2e721-826b-7263-974b-edb39f473c54', 'queued', NULL, 0);


SELECT pg_catalog.setval('public.event_positions', 47, true);


SELECT pg_catalog.setval('public.mikro_orm_migrations_id_seq', 10, true);


ALTER TABLE ONLY pgboss.bam
    ADD CONSTRAINT bam_pkey PRIMARY KEY (id);


ALTER TABLE ONLY pgboss.instance
    ADD CONSTRAINT instance_pkey PRIMARY KEY (id);


ALTER TABLE ONLY pgboss.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (name, id);


ALTER TABLE ONLY pgboss.job_common
    ADD CONSTRAINT job_common_pkey PRIMARY KEY (name, id);


ALTER TABLE ONLY pgboss.job_dependency
    ADD CONSTRAINT job_dependency_pkey PRIMARY KEY (child_name, child_id, parent_name, parent_id);


ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (name);


ALTER TABLE ONLY pgboss.queue_stats
    ADD CONSTRAINT queue_stats_pkey PRIMARY KEY (id, captured_on);


ALTER TABLE ONLY pgboss.queue_stats_20270105
    ADD CONSTRAINT queue_stats_20270105_pkey PRIMARY KEY (id, captured_on);


ALTER TABLE ONLY pgboss.queue_stats_20270106
    ADD CONSTRAINT queue_stats_20270106_pkey PRIMARY KEY (id, captured_on);


ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (name, key);


ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_pkey PRIMARY KEY (event, name);


ALTER TABLE ONLY pgboss.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (version);


ALTER TABLE ONLY pgboss.warning
    ADD CONSTRAINT warning_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_digest_unique UNIQUE (digest);


ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_previous_digest_unique UNIQUE (previous_digest);


ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.buyers
    ADD CONSTRAINT buyers_phone_tenant_id_unique UNIQUE (phone, tenant_id);


ALTER TABLE ONLY public.buyers
    ADD CONSTRAINT buyers_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.checkouts
    ADD CONSTRAINT checkouts_pkey PRIMARY KEY (subject_id, gateway);


ALTER TABLE ONLY public.daily_usage
    ADD CONSTRAINT daily_usage_pkey PRIMARY KEY (tenant_id, day);


ALTER TABLE ONLY public.data_keys
    ADD CONSTRAINT data_keys_pkey PRIMARY KEY (purpose, version);


ALTER TABLE ONLY public.draws
    ADD CONSTRAINT draws_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.draws
    ADD CONSTRAINT draws_raffle_id_attempt_unique UNIQUE (raffle_id, attempt);


ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.feed_starts
    ADD CONSTRAINT feed_starts_pkey PRIMARY KEY (tenant_id);


ALTER TABLE ONLY public.frozen_tickets
    ADD CONSTRAINT frozen_tickets_pkey PRIMARY KEY (raffle_id);


ALTER TABLE ONLY public.held_numbers
    ADD CONSTRAINT held_numbers_pkey PRIMARY KEY (raffle_id, number);


ALTER TABLE ONLY public.invoice_imports
    ADD CONSTRAINT invoice_imports_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.invoices
    ADD CONSTRAINT invoices_code_tenant_id_unique UNIQUE (code, tenant_id);


ALTER TABLE ONLY public.invoices
    ADD CONSTRAINT invoices_issued_once UNIQUE (plan_id, period);


ALTER TABLE ONLY public.invoices
    ADD CONSTRAINT invoices_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.lottery_announcements
    ADD CONSTRAINT lottery_announcements_lottery_number_revision_tenant_id_unique UNIQUE (lottery, number, revision, tenant_id);


ALTER TABLE ONLY public.lottery_announcements
    ADD CONSTRAINT lottery_announcements_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.lottery_draws
    ADD CONSTRAINT lottery_draws_pkey PRIMARY KEY (lottery, number);


ALTER TABLE ONLY public.lottery_game_imports
    ADD CONSTRAINT lottery_game_imports_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.lottery_games
    ADD CONSTRAINT lottery_games_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.lottery_generator_runs
    ADD CONSTRAINT lottery_generator_runs_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.lottery_projects
    ADD CONSTRAINT lottery_projects_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.lottery_report_parts
    ADD CONSTRAINT lottery_report_parts_pkey PRIMARY KEY (report_id, "position");


ALTER TABLE ONLY public.lottery_reports
    ADD CONSTRAINT lottery_reports_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.lottery_result_imports
    ADD CONSTRAINT lottery_result_imports_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.lottery_simulations
    ADD CONSTRAINT lottery_simulations_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.lottery_terms
    ADD CONSTRAINT lottery_terms_pkey PRIMARY KEY (lottery, starts_on);


ALTER TABLE ONLY public.lottery_wallets
    ADD CONSTRAINT lottery_wallets_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_user_id_tenant_id_unique UNIQUE (user_id, tenant_id);


ALTER TABLE ONLY public.mikro_orm_migrations
    ADD CONSTRAINT mikro_orm_migrations_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.money_movements
    ADD CONSTRAINT money_movements_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.number_blocks
    ADD CONSTRAINT number_blocks_pkey PRIMARY KEY (raffle_id, block);


ALTER TABLE ONLY public.number_stocks
    ADD CONSTRAINT number_stocks_pkey PRIMARY KEY (raffle_id);


ALTER TABLE ONLY public.one_time_links
    ADD CONSTRAINT one_time_links_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_code_tenant_id_unique UNIQUE (code, tenant_id);


ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_idempotency_key_tenant_id_unique UNIQUE (idempotency_key, tenant_id);


ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.payers
    ADD CONSTRAINT payers_document_tenant_id_unique UNIQUE (document, tenant_id);


ALTER TABLE ONLY public.payers
    ADD CONSTRAINT payers_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.pii_access_log
    ADD CONSTRAINT pii_access_log_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.plans
    ADD CONSTRAINT plans_name_unique UNIQUE (name);


ALTER TABLE ONLY public.plans
    ADD CONSTRAINT plans_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.platform_flags
    ADD CONSTRAINT platform_flags_pkey PRIMARY KEY (name);


ALTER TABLE ONLY public.quota_usage
    ADD CONSTRAINT quota_usage_pkey PRIMARY KEY (tenant_id, quota, day);


ALTER TABLE ONLY public.raffles
    ADD CONSTRAINT raffles_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.rate_windows
    ADD CONSTRAINT rate_windows_pkey PRIMARY KEY (subject);


ALTER TABLE ONLY public.refunds_owed
    ADD CONSTRAINT refunds_owed_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.sales_hours
    ADD CONSTRAINT sales_hours_pkey PRIMARY KEY (tenant_id, product, starts_at, account_id, currency);


ALTER TABLE ONLY public.sales_imports
    ADD CONSTRAINT sales_imports_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.students
    ADD CONSTRAINT students_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.support_messages
    ADD CONSTRAINT support_messages_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.support_tickets
    ADD CONSTRAINT support_tickets_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.support_tickets
    ADD CONSTRAINT support_tickets_tenant_id_serial_unique UNIQUE (tenant_id, serial);


ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_code_raffle_id_unique UNIQUE (code, raffle_id);


ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_raffle_id_number_unique UNIQUE (raffle_id, number);


ALTER TABLE ONLY public.tuition_plans
    ADD CONSTRAINT tuition_plans_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.uploads
    ADD CONSTRAINT uploads_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_email_unique UNIQUE (email);


ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);


ALTER TABLE ONLY public.webhook_attempts
    ADD CONSTRAINT webhook_attempts_pkey PRIMARY KEY (delivery_id, claim);


ALTER TABLE ONLY public.webhook_consents
    ADD CONSTRAINT webhook_consents_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_event_id_endpoint_id_unique UNIQUE (event_id, endpoint_id);


ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.webhook_endpoints
    ADD CONSTRAINT webhook_endpoints_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.webhook_recoveries
    ADD CONSTRAINT webhook_recoveries_pkey PRIMARY KEY (id, tenant_id);


ALTER TABLE ONLY public.whatsapp_messages
    ADD CONSTRAINT whatsapp_messages_pkey PRIMARY KEY (id, tenant_id);


CREATE UNIQUE INDEX job_common_i1 ON pgboss.job_common USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));


CREATE INDEX job_common_i10 ON pgboss.job_common USING btree (name, singleton_key, state DESC, created_on, id) INCLUDE (start_after) WHERE ((state < 'active'::pgboss.job_state) AND (NOT blocked) AND (policy = 'key_strict_fifo'::text));


CREATE INDEX job_common_i11 ON pgboss.job_common USING btree (name, priority DESC, created_on, start_after) WHERE ((state < 'active'::pgboss.job_state) AND (NOT blocked));


CREATE INDEX job_common_i12 ON pgboss.job_common USING btree (source_root_id) WHERE (source_root_id IS NOT NULL);


CREATE UNIQUE INDEX job_common_i13 ON pgboss.job_common USING btree (name, singleton_key) WHERE ((state = 'created'::pgboss.job_state) AND upsert_by_key);


CREATE INDEX job_common_i14 ON pgboss.job_common USING btree (name, state, blocked, start_after) WHERE (state = ANY (ARRAY['created'::pgboss.job_state, 'retry'::pgboss.job_state, 'active'::pgboss.job_state, 'failed'::pgboss.job_state]));


CREATE INDEX job_common_i15 ON pgboss.job_common USING btree (name, created_on);


CREATE INDEX job_common_i16 ON pgboss.job_common USING btree (name, completed_on) WHERE (completed_on IS NOT NULL);


CREATE INDEX job_common_i17 ON pgboss.job_common USING btree (name, singleton_key, created_on) WHERE ((state < 'active'::pgboss.job_state) AND (singleton_key IS NOT NULL));


CREATE UNIQUE INDEX job_common_i2 ON pgboss.job_common USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));


CREATE UNIQUE INDEX job_common_i3 ON pgboss.job_common USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));


CREATE UNIQUE INDEX job_common_i4 ON pgboss.job_common USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));


CREATE UNIQUE INDEX job_common_i6 ON pgboss.job_common USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'exclusive'::text));


CREATE INDEX job_common_i7 ON pgboss.job_common USING btree (name, group_id) WHERE ((state = 'active'::pgboss.job_state) AND (group_id IS NOT NULL));


CREATE UNIQUE INDEX job_common_i8 ON pgboss.job_common USING btree (name, singleton_key) WHERE ((state = ANY (ARRAY['active'::pgboss.job_state, 'retry'::pgboss.job_state, 'failed'::pgboss.job_state])) AND (policy = 'key_strict_fifo'::text));


CREATE INDEX job_common_i9 ON pgboss.job_common USING btree (name, id) WHERE (blocking AND (state = 'completed'::pgboss.job_state));


CREATE INDEX job_dep_parent_idx ON pgboss.job_dependency USING btree (parent_name, parent_id);


CREATE INDEX queue_stats_i1 ON ONLY pgboss.queue_stats USING btree (name, captured_on DESC) INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count);


CREATE INDEX queue_stats_20270105_name_captured_on_deferred_count_queued_idx ON pgboss.queue_stats_20270105 USING btree (name, captured_on DESC) INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count);


CREATE INDEX queue_stats_20270106_name_captured_on_deferred_count_queued_idx ON pgboss.queue_stats_20270106 USING btree (name, captured_on DESC) INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count);


CREATE INDEX warning_i1 ON pgboss.warning USING btree (created_on DESC);


CREATE INDEX api_keys_tenant_id_created_at_id_index ON public.api_keys USING btree (tenant_id, created_at, id);


CREATE INDEX audit_entries_created_at_id_index ON public.audit_entries USING btree (created_at, id) WHERE by_operator;


CREATE INDEX audit_entries_tenant_id_created_at_id_index ON public.audit_entries USING btree (tenant_id, created_at, id);


CREATE INDEX events_tenant_id_created_at_id_index ON public.events USING btree (tenant_id, created_at, id);


CREATE INDEX events_tenant_id_position_index ON public.events USING btree (tenant_id, "position");


CREATE INDEX invoices_due_date_index ON public.invoices USING btree (due_date) WHERE (status = 'open'::text);


CREATE INDEX invoices_payer_id_created_at_id_index ON public.invoices USING btree (payer_id, created_at, id);


CREATE INDEX invoices_student_id_index ON public.invoices USING btree (student_id);


CREATE INDEX invoices_tenant_id_created_at_id_index ON public.invoices USING btree (tenant_id, created_at, id);


CREATE INDEX invoices_tenant_id_due_date_index ON public.invoices USING btree (tenant_id, due_date);


CREATE INDEX invoices_tenant_id_index ON public.invoices USING btree (tenant_id) WHERE owes_refund;


CREATE INDEX invoices_tenant_id_status_created_at_id_index ON public.invoices USING btree (tenant_id, status, created_at, id);


CREATE INDEX invoices_tenant_id_updated_at_index ON public.invoices USING btree (tenant_id, updated_at);


CREATE INDEX lottery_announcements_tenant_id_created_at_id_index ON public.lottery_announcements USING btree (tenant_id, created_at, id);


CREATE INDEX lottery_games_tenant_id_created_at_id_index ON public.lottery_games USING btree (tenant_id, created_at, id);


CREATE INDEX lottery_games_wallet_id_created_at_id_index ON public.lottery_games USING btree (wallet_id, created_at, id);


CREATE INDEX lottery_generator_runs_created_at_index ON public.lottery_generator_runs USING btree (created_at);


CREATE INDEX lottery_projects_tenant_id_created_at_id_index ON public.lottery_projects USING btree (tenant_id, created_at, id);


CREATE INDEX lottery_reports_created_at_index ON public.lottery_reports USING btree (created_at);


CREATE INDEX lottery_reports_wallet_id_created_at_id_index ON public.lottery_reports USING btree (wallet_id, created_at, id);


CREATE INDEX lottery_result_imports_created_at_id_index ON public.lottery_result_imports USING btree (created_at, id);


CREATE INDEX lottery_simulations_project_id_created_at_id_index ON public.lottery_simulations USING btree (project_id, created_at, id);


CREATE INDEX lottery_wallets_tenant_id_created_at_id_index ON public.lottery_wallets USING btree (tenant_id, created_at, id);


CREATE INDEX members_tenant_id_created_at_id_index ON public.members USING btree (tenant_id, created_at, id);


CREATE UNIQUE INDEX money_movements_counted_once ON public.money_movements USING btree (external_id, method, tenant_id) WHERE (external_id IS NOT NULL);


CREATE INDEX money_movements_subject_id_index ON public.money_movements USING btree (subject_id);


CREATE INDEX money_movements_tenant_id_created_at_index ON public.money_movements USING btree (tenant_id, created_at);


CREATE INDEX notifications_tenant_id_created_at_id_index ON public.notifications USING btree (tenant_id, created_at, id);


CREATE INDEX orders_buyer_id_raffle_id_index ON public.orders USING btree (buyer_id, raffle_id);


CREATE INDEX orders_expires_at_index ON public.orders USING btree (expires_at) WHERE (status = 'pending'::text);


CREATE INDEX orders_raffle_id_created_at_id_index ON public.orders USING btree (raffle_id, created_at, id);


CREATE INDEX orders_raffle_id_status_created_at_id_index ON public.orders USING btree (raffle_id, status, created_at, id);


CREATE INDEX orders_tenant_id_created_at_id_index ON public.orders USING btree (tenant_id, created_at, id);


CREATE INDEX orders_tenant_id_status_created_at_id_index ON public.orders USING btree (tenant_id, status, created_at, id);


CREATE INDEX orders_tenant_id_updated_at_index ON public.orders USING btree (tenant_id, updated_at);


CREATE INDEX orders_visitor_digest_index ON public.orders USING btree (visitor_digest) WHERE (visitor_digest IS NOT NULL);


CREATE INDEX payers_tenant_id_created_at_id_index ON public.payers USING btree (tenant_id, created_at, id);


CREATE INDEX pii_access_log_person_id_created_at_id_index ON public.pii_access_log USING btree (person_id, created_at, id);


CREATE INDEX pii_access_log_tenant_id_created_at_id_index ON public.pii_access_log USING btree (tenant_id, created_at, id);


CREATE INDEX raffles_closes_at_index ON public.raffles USING btree (closes_at) WHERE (closed_at IS NULL);


CREATE INDEX raffles_tenant_id_created_at_id_index ON public.raffles USING btree (tenant_id, created_at, id);


CREATE INDEX refunds_owed_order_id_index ON public.refunds_owed USING btree (order_id);


CREATE INDEX refunds_owed_tenant_id_created_at_id_index ON public.refunds_owed USING btree (tenant_id, created_at, id) WHERE (settled_at IS NULL);


CREATE INDEX sessions_user_id_index ON public.sessions USING btree (user_id);


CREATE INDEX students_document_index ON public.students USING btree (document) WHERE (document IS NOT NULL);


CREATE INDEX students_payer_id_index ON public.students USING btree (payer_id);


CREATE INDEX support_messages_ticket_id_index ON public.support_messages USING btree (ticket_id);


CREATE INDEX support_tickets_created_at_id_index ON public.support_tickets USING btree (created_at, id) WHERE (scope = 'org_platform'::text);


CREATE INDEX support_tickets_order_id_index ON public.support_tickets USING btree (order_id);


CREATE INDEX support_tickets_person_id_index ON public.support_tickets USING btree (person_id);


CREATE INDEX support_tickets_tenant_id_created_at_id_index ON public.support_tickets USING btree (tenant_id, created_at, id);


CREATE INDEX tickets_order_id_index ON public.tickets USING btree (order_id);


CREATE INDEX tuition_plans_next_issue_on_index ON public.tuition_plans USING btree (next_issue_on) WHERE (next_issue_on IS NOT NULL);


CREATE INDEX tuition_plans_student_id_index ON public.tuition_plans USING btree (student_id);


CREATE INDEX uploads_created_at_index ON public.uploads USING btree (created_at) WHERE (image_type IS NULL);


CREATE INDEX webhook_consents_endpoint_id_index ON public.webhook_consents USING btree (endpoint_id);


CREATE INDEX webhook_deliveries_due_index ON public.webhook_deliveries USING btree (endpoint_id, due_at) WHERE (due_at IS NOT NULL);


CREATE INDEX webhook_deliveries_endpoint_id_created_at_id_index ON public.webhook_deliveries USING btree (endpoint_id, created_at, id);


CREATE INDEX webhook_deliveries_reason_index ON public.webhook_deliveries USING btree (endpoint_id, created_at, id) WHERE (reason IS NOT NULL);


CREATE INDEX webhook_endpoints_tenant_id_created_at_id_index ON public.webhook_endpoints USING btree (tenant_id, created_at, id);


CREATE INDEX webhook_recoveries_endpoint_id_created_at_index ON public.webhook_recoveries USING btree (endpoint_id, created_at);


CREATE INDEX whatsapp_messages_person_id_index ON public.whatsapp_messages USING btree (person_id);


CREATE INDEX whatsapp_messages_subject_id_index ON public.whatsapp_messages USING btree (subject_id);


ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.job_common_pkey;


ALTER INDEX pgboss.queue_stats_i1 ATTACH PARTITION pgboss.queue_stats_20270105_name_captured_on_deferred_count_queued_idx;


ALTER INDEX pgboss.queue_stats_pkey ATTACH PARTITION pgboss.queue_stats_20270105_pkey;


ALTER INDEX pgboss.queue_stats_i1 ATTACH PARTITION pgboss.queue_stats_20270106_name_captured_on_deferred_count_queued_idx;


ALTER INDEX pgboss.queue_stats_pkey ATTACH PARTITION pgboss.queue_stats_20270106_pkey;


CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_entries FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.frozen_tickets FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.money_movements FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.pii_access_log FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


CREATE TRIGGER hourly_totals AFTER INSERT ON public.money_movements REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.add_to_sales_hours();


CREATE TRIGGER kept BEFORE DELETE OR TRUNCATE ON public.draws FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();


CREATE TRIGGER not_rewritten BEFORE UPDATE ON public.draws FOR EACH ROW WHEN (((old.published_at IS NOT NULL) OR ((old.contest IS DISTINCT FROM new.contest) OR (old.commitment IS DISTINCT FROM new.commitment)) OR ((old.executed_at IS NOT NULL) AND ((old.result IS DISTINCT FROM new.result) OR (old.winners IS DISTINCT FROM new.winners))))) EXECUTE FUNCTION public.refuse_change();


CREATE TRIGGER positioned BEFORE INSERT ON public.events FOR EACH ROW EXECUTE FUNCTION public.position_event();


ALTER TABLE ONLY pgboss.job_common
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;


ALTER TABLE ONLY pgboss.job_common
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;


ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_dead_letter_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name);


ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;


ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;


ALTER TABLE ONLY public.api_keys
    ADD CONSTRAINT api_keys_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.audit_entries
    ADD CONSTRAINT audit_entries_user_id_foreign FOREIGN KEY (user_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.buyers
    ADD CONSTRAINT buyers_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.checkouts
    ADD CONSTRAINT checkouts_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.daily_usage
    ADD CONSTRAINT daily_usage_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.draws
    ADD CONSTRAINT draws_raffle_id_foreign FOREIGN KEY (raffle_id, tenant_id) REFERENCES public.raffles(id, tenant_id);


ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.feed_starts
    ADD CONSTRAINT feed_starts_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.frozen_tickets
    ADD CONSTRAINT frozen_tickets_raffle_id_foreign FOREIGN KEY (raffle_id, tenant_id) REFERENCES public.raffles(id, tenant_id);


ALTER TABLE ONLY public.held_numbers
    ADD CONSTRAINT held_numbers_order_id_foreign FOREIGN KEY (order_id, tenant_id) REFERENCES public.orders(id, tenant_id);


ALTER TABLE ONLY public.invoice_imports
    ADD CONSTRAINT invoice_imports_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.invoices
    ADD CONSTRAINT invoices_payer_id_foreign FOREIGN KEY (payer_id, tenant_id) REFERENCES public.payers(id, tenant_id);


ALTER TABLE ONLY public.invoices
    ADD CONSTRAINT invoices_student_id_foreign FOREIGN KEY (student_id, tenant_id) REFERENCES public.students(id, tenant_id);


ALTER TABLE ONLY public.lottery_announcements
    ADD CONSTRAINT lottery_announcements_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.lottery_game_imports
    ADD CONSTRAINT lottery_game_imports_wallet_id_foreign FOREIGN KEY (wallet_id, tenant_id) REFERENCES public.lottery_wallets(id, tenant_id);


ALTER TABLE ONLY public.lottery_games
    ADD CONSTRAINT lottery_games_wallet_id_foreign FOREIGN KEY (wallet_id, tenant_id) REFERENCES public.lottery_wallets(id, tenant_id);


ALTER TABLE ONLY public.lottery_generator_runs
    ADD CONSTRAINT lottery_generator_runs_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.lottery_projects
    ADD CONSTRAINT lottery_projects_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.lottery_projects
    ADD CONSTRAINT lottery_projects_wallet_id_foreign FOREIGN KEY (wallet_id, tenant_id) REFERENCES public.lottery_wallets(id, tenant_id);


ALTER TABLE ONLY public.lottery_report_parts
    ADD CONSTRAINT lottery_report_parts_report_id_foreign FOREIGN KEY (report_id, tenant_id) REFERENCES public.lottery_reports(id, tenant_id) ON DELETE CASCADE;


ALTER TABLE ONLY public.lottery_reports
    ADD CONSTRAINT lottery_reports_wallet_id_foreign FOREIGN KEY (wallet_id, tenant_id) REFERENCES public.lottery_wallets(id, tenant_id);


ALTER TABLE ONLY public.lottery_simulations
    ADD CONSTRAINT lottery_simulations_project_id_foreign FOREIGN KEY (project_id, tenant_id) REFERENCES public.lottery_projects(id, tenant_id);


ALTER TABLE ONLY public.lottery_wallets
    ADD CONSTRAINT lottery_wallets_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_user_id_foreign FOREIGN KEY (user_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.money_movements
    ADD CONSTRAINT money_movements_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.number_blocks
    ADD CONSTRAINT number_blocks_raffle_id_foreign FOREIGN KEY (raffle_id, tenant_id) REFERENCES public.raffles(id, tenant_id);


ALTER TABLE ONLY public.number_stocks
    ADD CONSTRAINT number_stocks_raffle_id_foreign FOREIGN KEY (raffle_id, tenant_id) REFERENCES public.raffles(id, tenant_id);


ALTER TABLE ONLY public.one_time_links
    ADD CONSTRAINT one_time_links_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_buyer_id_foreign FOREIGN KEY (buyer_id, tenant_id) REFERENCES public.buyers(id, tenant_id);


ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_raffle_id_foreign FOREIGN KEY (raffle_id, tenant_id) REFERENCES public.raffles(id, tenant_id);


ALTER TABLE ONLY public.payers
    ADD CONSTRAINT payers_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.pii_access_log
    ADD CONSTRAINT pii_access_log_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.quota_usage
    ADD CONSTRAINT quota_usage_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.raffles
    ADD CONSTRAINT raffles_image_id_foreign FOREIGN KEY (image_id, tenant_id) REFERENCES public.uploads(id, tenant_id);


ALTER TABLE ONLY public.raffles
    ADD CONSTRAINT raffles_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.refunds_owed
    ADD CONSTRAINT refunds_owed_order_id_foreign FOREIGN KEY (order_id, tenant_id) REFERENCES public.orders(id, tenant_id);


ALTER TABLE ONLY public.sales_imports
    ADD CONSTRAINT sales_imports_raffle_id_foreign FOREIGN KEY (raffle_id, tenant_id) REFERENCES public.raffles(id, tenant_id);


ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_user_id_foreign FOREIGN KEY (user_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.students
    ADD CONSTRAINT students_payer_id_foreign FOREIGN KEY (payer_id, tenant_id) REFERENCES public.payers(id, tenant_id);


ALTER TABLE ONLY public.support_messages
    ADD CONSTRAINT support_messages_ticket_id_foreign FOREIGN KEY (ticket_id, tenant_id) REFERENCES public.support_tickets(id, tenant_id);


ALTER TABLE ONLY public.support_tickets
    ADD CONSTRAINT support_tickets_assignee_id_foreign FOREIGN KEY (assignee_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.support_tickets
    ADD CONSTRAINT support_tickets_order_id_foreign FOREIGN KEY (order_id, tenant_id) REFERENCES public.orders(id, tenant_id);


ALTER TABLE ONLY public.support_tickets
    ADD CONSTRAINT support_tickets_person_id_foreign FOREIGN KEY (person_id, tenant_id) REFERENCES public.buyers(id, tenant_id);


ALTER TABLE ONLY public.support_tickets
    ADD CONSTRAINT support_tickets_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_plan_id_foreign FOREIGN KEY (plan_id) REFERENCES public.plans(id);


ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_order_id_foreign FOREIGN KEY (order_id, tenant_id) REFERENCES public.orders(id, tenant_id);


ALTER TABLE ONLY public.tuition_plans
    ADD CONSTRAINT tuition_plans_student_id_foreign FOREIGN KEY (student_id, tenant_id) REFERENCES public.students(id, tenant_id);


ALTER TABLE ONLY public.uploads
    ADD CONSTRAINT uploads_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.webhook_attempts
    ADD CONSTRAINT webhook_attempts_delivery_id_foreign FOREIGN KEY (delivery_id, tenant_id) REFERENCES public.webhook_deliveries(id, tenant_id) ON DELETE CASCADE;


ALTER TABLE ONLY public.webhook_consents
    ADD CONSTRAINT webhook_consents_endpoint_id_foreign FOREIGN KEY (endpoint_id, tenant_id) REFERENCES public.webhook_endpoints(id, tenant_id);


ALTER TABLE ONLY public.webhook_consents
    ADD CONSTRAINT webhook_consents_user_id_foreign FOREIGN KEY (user_id) REFERENCES public.users(id);


ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_endpoint_id_foreign FOREIGN KEY (endpoint_id, tenant_id) REFERENCES public.webhook_endpoints(id, tenant_id);


ALTER TABLE ONLY public.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_event_id_foreign FOREIGN KEY (event_id, tenant_id) REFERENCES public.events(id, tenant_id) ON DELETE CASCADE;


ALTER TABLE ONLY public.webhook_endpoints
    ADD CONSTRAINT webhook_endpoints_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


ALTER TABLE ONLY public.webhook_recoveries
    ADD CONSTRAINT webhook_recoveries_endpoint_id_foreign FOREIGN KEY (endpoint_id, tenant_id) REFERENCES public.webhook_endpoints(id, tenant_id);


ALTER TABLE ONLY public.whatsapp_messages
    ADD CONSTRAINT whatsapp_messages_tenant_id_foreign FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);



