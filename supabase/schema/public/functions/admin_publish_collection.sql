CREATE OR REPLACE FUNCTION public.admin_publish_collection (
  p_id           integer,
  p_is_published boolean DEFAULT true
)
  RETURNS void
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  v_before jsonb;
begin
  perform private.require_admin();
  perform private.require(p_is_published is not null, 'Say whether to publish it.');
  perform private.lock_collection(p_id);
  v_before := private.collection_facts(p_id);
  update public.collections set is_published = p_is_published where id = p_id;
  perform private.audit_collection(p_id, v_before);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."admin_publish_collection"(integer, boolean) TO "authenticated";

GRANT EXECUTE ON FUNCTION "public"."admin_publish_collection"(integer, boolean) TO "service_role";

REVOKE ALL ON FUNCTION "public"."admin_publish_collection"(integer, boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."admin_publish_collection"(integer, boolean) TO "postgres";

REVOKE ALL ON FUNCTION "public"."admin_publish_collection"(integer, boolean) FROM PUBLIC, "anon";
