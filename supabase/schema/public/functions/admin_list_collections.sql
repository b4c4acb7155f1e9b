CREATE OR REPLACE FUNCTION public.admin_list_collections()
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
begin
  perform private.require_admin();
  return to_jsonb(array(
    select to_jsonb(c) - 'introduction' || jsonb_build_object(
      'pick_count', (select count(*) from public.collection_picks where collection_id = c.id),
      'shown_count', cardinality(private.shown_picks(c.id)))
    from public.collections c where deleted_at is null or deleted_at >= private.trash_cutoff()
    order by id desc));
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_list_collections"() TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_list_collections"() TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_list_collections"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_list_collections"() TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_list_collections"() FROM PUBLIC, "anon";
