CREATE OR REPLACE FUNCTION private.has_figures_outside (
  p_booking_id integer,
  p_starts_on  date,
  p_ends_on    date
)
  RETURNS boolean
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  select exists (
    select from public.booking_daily_stats where booking_id = p_booking_id and (day < p_starts_on or day > p_ends_on))
$function$;

REVOKE ALL ON FUNCTION "private"."has_figures_outside"(integer, date, date) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."has_figures_outside"(integer, date, date) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."has_figures_outside"(integer, date, date) TO "postgres";
