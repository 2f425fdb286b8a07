import { Migration } from '@mikro-orm/migrations';

// Uses within one second form a group that leaves the window with its latest use. So a window is
// at most one row of 61 groups a minute, and it can be up to a second strict but never lax.
const TAKE_FROM_WINDOW = `
create function take_from_window(
  window_subject text, wanted int, allowed int, length_ms bigint, now_ms bigint,
  out granted int, out used int, out reset_at bigint, out retry_at bigint
) language plpgsql as $$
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
end $$`;

export class SlidingWindows extends Migration {
  override up(): void {
    this.addSql('alter table rate_windows set unlogged, set (fillfactor = 30)');
    this.addSql(TAKE_FROM_WINDOW);
  }
}
