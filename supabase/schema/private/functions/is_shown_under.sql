CREATE OR REPLACE FUNCTION private.is_shown_under (
  p      public.proposals,
  p_show text
)
  RETURNS boolean
  LANGUAGE sql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
  select p.status = 'open' and case p_show
    when 'changes' then p.replaces is not null
    when 'suggestions' then private.is_suggestion(p.origin)
    else p_show is null or p.subject = p_show end
$function$;

REVOKE ALL ON FUNCTION "private"."is_shown_under"(public.proposals, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."is_shown_under"(public.proposals, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."is_shown_under"(public.proposals, text) TO "postgres";
