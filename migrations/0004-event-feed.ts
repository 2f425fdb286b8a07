import { Migration } from '@mikro-orm/migrations';

// Events get their positions before they commit, so a later one can become visible first. Before
// its first event, a transaction therefore takes a shared advisory lock that names its tenant and
// the last position given out so far. The locks block nobody; readers look them up in pg_locks.
// Positions come from a plain sequence, which survives a restore as transaction ids would not.
const POSITIONS = `
create sequence event_positions;
select nextval('event_positions');

create function position_event() returns trigger language plpgsql as $$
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

create trigger positioned before insert on events for each row execute function position_event()`;

// A lock holds only the low 31 bits of its position, so it is read as a distance from the latest.
const HORIZON = `
create function settled_event_position(tenant uuid) returns bigint language plpgsql as $$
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
end $$`;

export class EventFeed extends Migration {
  override up(): void {
    this.addSql(POSITIONS);
    this.addSql(HORIZON);
  }
}
