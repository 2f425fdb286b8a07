-- The bare work of a reservation: a buyer, an order, three numbers under a unique key, an event.
\set phone random(1000000000, 9999999999)
\set number random(0, 1000000000000)
begin;
insert into bare.buyers (phone) values (:phone)
  on conflict (phone) do update set phone = excluded.phone returning id as buyer \gset
insert into bare.orders (buyer_id, status, total_cents) values (:buyer, 'pending', 15000)
  returning id as order_id \gset
insert into bare.numbers (raffle_id, number, order_id)
  select 1, :number::bigint * 3 + step, :order_id::bigint from generate_series(0, 2) step;
insert into bare.events (type, data)
  values ('order.created', jsonb_build_object('order', :order_id::bigint));
commit;
