CREATE OR REPLACE FUNCTION public.admin_save_booking (
  p_starts_on date,
  p_ends_on   date    DEFAULT NULL::date,
  p_tool_id   integer DEFAULT NULL::integer,
  p_id        integer DEFAULT NULL::integer,
  p_buyer     text    DEFAULT NULL::text,
  p_price     numeric DEFAULT NULL::numeric,
  p_currency  text    DEFAULT NULL::text
)
  RETURNS integer
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_buyer text := nullif(btrim(regexp_replace(p_buyer, '\s+', ' ', 'g')), '');
  v_currency text := case when p_price is not null then p_currency end;
  v_buyer_id integer;
  former public.sponsor_bookings;
  b public.sponsor_bookings;
begin
  perform private.require_admin();
  perform private.require(num_nonnulls(p_tool_id, p_id) = 1, 'Give a tool to book, or a booking to change.');
  perform private.require(p_starts_on between '2000-01-01' and '9999-12-31' and coalesce(p_ends_on <= '9999-12-31', true),
    'Give days between the years 2000 and 9999.');
  perform private.require((p_ends_on < p_starts_on) is not true, 'The last day cannot be before the first.');
  perform private.require(coalesce(char_length(v_buyer), 0) <= 120, 'A buyer''s name can have at most 120 characters.');
  perform private.require(p_price is null or (p_price between 0 and 99999999 and p_price = round(p_price, 2)),
    'A price is from 0 to 99,999,999, with at most two decimals.');
  perform private.require(p_price is null or v_currency ~ '^[A-Z]{3}$', 'A price needs a currency, such as USD.');

  if p_id is null then
    perform from public.tools where id = p_tool_id for no key update;
    perform private.require_tool(p_tool_id);
    perform private.require((p_ends_on < private.today()) is not true, 'These days are over. Book days from today on.');
    v_buyer_id := private.buyer_named(v_buyer);
    -- The very same booking is a request that was sent again.
    select * into b from public.sponsor_bookings where tool_id = p_tool_id and stopped_on is null
      and (starts_on, ends_on, buyer_id, price, currency) is not distinct from (p_starts_on, p_ends_on, v_buyer_id, p_price, v_currency);
    if found then
      return b.id;
    end if;
    insert into public.sponsor_bookings (tool_id, starts_on, ends_on, buyer_id, price, currency)
    values (p_tool_id, p_starts_on, p_ends_on, v_buyer_id, p_price, v_currency) returning * into b;
  else
    former := private.lock_booking(p_id);
    perform private.require(not private.has_figures_outside(p_id, p_starts_on, p_ends_on),
      'This booking has figures outside those days. To sell other days, add a booking.', 'PT409');
    update public.sponsor_bookings
    set (starts_on, ends_on, buyer_id, price, currency) = (p_starts_on, p_ends_on, private.buyer_named(v_buyer), p_price, v_currency)
    where id = p_id returning * into b;
    delete from public.sponsor_buyers
    where id = former.buyer_id and not exists (select from public.sponsor_bookings where buyer_id = former.buyer_id);
  end if;
  perform private.audit(case when p_id is null then 'added' else 'changed' end, 'booking', 1, private.audit_items(array[b.tool_name]));
  return b.id;
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_save_booking"(date, date, integer, integer, text, numeric, text) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_save_booking"(date, date, integer, integer, text, numeric, text) TO "service_role";

COMMENT ON FUNCTION "public"."admin_save_booking"(date, date, integer, integer, text, numeric, text) IS 'Bookings that name the same buyer, in any letter case, share one report.';

REVOKE ALL ON FUNCTION "public"."admin_save_booking"(date, date, integer, integer, text, numeric, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_save_booking"(date, date, integer, integer, text, numeric, text) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_save_booking"(date, date, integer, integer, text, numeric, text) FROM PUBLIC, "anon";
