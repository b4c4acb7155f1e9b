CREATE OR REPLACE FUNCTION private.site_facts()
  RETURNS jsonb
  LANGUAGE sql
  STABLE
  SET search_path TO ''
  AS $function$
  select coalesce(jsonb_object_agg(replace(name, '_', ' '),
    case name when 'links' then jsonb_path_query_array(value, '$[*].url') else value end), '{}')
  from public.site_settings where name not in ('mark', 'icon_192', 'icon_512', 'icon_square', 'share_card')
$function$;

COMMENT ON FUNCTION "private"."site_facts"() IS 'In the words of the activity log, and without the pictures that are drawn from them.';

REVOKE ALL ON FUNCTION "private"."site_facts"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."site_facts"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."site_facts"() TO "postgres";
