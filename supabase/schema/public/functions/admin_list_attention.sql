CREATE OR REPLACE FUNCTION public.admin_list_attention (
  p_kind text    DEFAULT NULL::text,
  p_page integer DEFAULT 1
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  c_page_size constant integer := 10;
  c_by_urgency constant text[] := '{takeover,unsafe,report,burst,unconfirmed,dead,parked,moved,duplicate}';
begin
  perform private.require_admin();
  perform private.require(p_kind is null or p_kind = any (c_by_urgency), 'There is no such kind of item.');
  perform private.require(p_page between 1 and 1000000, 'The page must be a number from 1.');
  return (
    with items as materialized (select * from private.attention),
    counts as (select kind, count(*) as n from items group by kind),
    paging as (
      select total, private.nearest_page(total, p_page, c_page_size) as page
      from (select coalesce(sum(n), 0)::bigint as total from counts where kind = coalesce(p_kind, kind)) chosen)
    select private.paging(total, page, c_page_size) || jsonb_build_object(
      'counts', (select coalesce(jsonb_object_agg(kind, n), '{}') from counts),
      'items', to_jsonb(array(
        select private.attention_item(tool_id, kind, subject, since) from (
          select * from items where kind = coalesce(p_kind, kind)
          order by array_position(c_by_urgency, kind), since desc, tool_id, subject
          limit c_page_size offset (page - 1) * c_page_size) shown)))
    from paging);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_list_attention"(text, integer) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_list_attention"(text, integer) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_list_attention"(text, integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_list_attention"(text, integer) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_list_attention"(text, integer) FROM PUBLIC, "anon";
