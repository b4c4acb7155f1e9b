CREATE OR REPLACE FUNCTION public.admin_save_advertising (
  p_offers        jsonb,
  p_shows_traffic boolean
)
  RETURNS void
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  perform private.require_admin();
  perform private.require(
    case when jsonb_typeof(p_offers) = 'array' then jsonb_array_length(p_offers) <= 6 end, 'Give a list of at most 6 offers.');
  perform private.require(p_shows_traffic is not null, 'Say whether the page shows the traffic.');
  -- This row's lock makes two saves take turns.
  insert into public.advertise_settings (shows_traffic) values (p_shows_traffic)
  on conflict (id) do update set shows_traffic = excluded.shows_traffic;
  delete from public.sponsor_offers where place is not null;
  insert into public.sponsor_offers
  select place, btrim(offer ->> 'title'), btrim(coalesce(offer ->> 'price', '')), btrim(coalesce(offer ->> 'description', '')),
    nullif(btrim(offer ->> 'payment_url'), '')
  from jsonb_array_elements(p_offers) with ordinality as given (offer, place);
  perform private.audit('changed', 'page', 1, private.audit_items('{Advertise}'));
exception when check_violation or not_null_violation then
  raise exception using errcode = 'PT422', message =
    'An offer needs a title of up to 80 characters. Its price can have 40 and its description 500, and a payment link starts with https://.';
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_save_advertising"(jsonb, boolean) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_save_advertising"(jsonb, boolean) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_save_advertising"(jsonb, boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_save_advertising"(jsonb, boolean) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_save_advertising"(jsonb, boolean) FROM PUBLIC, "anon";
