CREATE OR REPLACE FUNCTION private.fills_blank (
  p public.proposals
)
  RETURNS boolean
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  select p.replaces is null and not private.is_suggestion(p.origin) and case p.subject
    when 'category' then exists (select from public.categories c where c.id in (p.value[0]::integer, p.value[1]::integer, p.value[2]::integer))
    else true end
$function$;

REVOKE ALL ON FUNCTION "private"."fills_blank"(public.proposals) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."fills_blank"(public.proposals) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."fills_blank"(public.proposals) TO "postgres";
