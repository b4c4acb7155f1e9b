CREATE OR REPLACE FUNCTION private.publish_due_drafts (
  p_most integer
)
  RETURNS integer
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
declare
  v_ids integer[] := array(
    select id from public.tools where is_draft and publish_on <= private.today() limit p_most for no key update skip locked);
begin
  if v_ids <> '{}' then
    update public.tools set is_draft = false where id = any (v_ids);
  end if;
  return cardinality(v_ids);
end
$function$;

REVOKE ALL ON FUNCTION "private"."publish_due_drafts"(integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."publish_due_drafts"(integer) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."publish_due_drafts"(integer) TO "postgres";
