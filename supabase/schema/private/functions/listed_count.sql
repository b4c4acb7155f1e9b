CREATE OR REPLACE FUNCTION private.listed_count (
  p_category_id integer DEFAULT NULL::integer
)
  RETURNS integer
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  v_hidden integer[] := private.hidden_again_ids();
  v_count integer := (
    select coalesce(sum(total), 0) from private.listing_counts where coalesce(category_id = p_category_id, is_main));
begin
  if v_hidden = '{}' then
    return v_count;
  end if;
  return v_count - (
    select count(*) from public.tools where id = any (v_hidden)
      and (p_category_id is null or (category_id || other_category_ids) && private.category_family(p_category_id)));
end
$function$;

REVOKE ALL ON FUNCTION "private"."listed_count"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."listed_count"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."listed_count"(integer) TO "postgres";
