CREATE OR REPLACE FUNCTION private.audit_collection (
  p_id     integer,
  p_before jsonb
)
  RETURNS void
  LANGUAGE sql
  SET search_path TO ''
  AS $function$
  select private.audit('changed', 'collection', 1, jsonb_build_array(jsonb_build_object('name', after -> 'title', 'changes', (
    select jsonb_object_agg(key, jsonb_build_array(p_before -> key, after -> key))
    from jsonb_object_keys(p_before || after) key where p_before -> key is distinct from after -> key))))
  from private.collection_facts(p_id) after where after <> p_before
$function$;

REVOKE ALL ON FUNCTION "private"."audit_collection"(integer, jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."audit_collection"(integer, jsonb) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."audit_collection"(integer, jsonb) TO "postgres";
