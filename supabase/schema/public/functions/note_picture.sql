CREATE OR REPLACE FUNCTION public.note_picture (
  p_name        text,
  p_bytes       integer,
  p_is_restored boolean DEFAULT false
)
  RETURNS void
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  -- In base64 they must leave room for the rows in a backup, which can be 500 MB.
  c_most_mb constant integer := 250;
begin
  perform private.require(p_name ~ '^[0-9a-f]{32}\.(png|jpg|webp)$' and p_bytes > 0, 'That is not a picture''s name and size.');
  -- A restore brings its pictures while those that it replaces are still here.
  perform private.require(
    p_is_restored is true
      or exists (select from private.pictures where name = p_name)
      or (select coalesce(sum(bytes), 0) from private.pictures) + p_bytes <= c_most_mb * 1024 * 1024,
    format('The uploaded pictures have reached %s MB, the most that a backup can carry. Paste an address instead.', c_most_mb));
  insert into private.pictures as p (name, bytes) values (p_name, p_bytes)
  on conflict (name) do update set used_at = now(), leaving_until = null
    where p.leaving_until is null or p.leaving_until < now();
  perform private.require(found, 'An old copy of this picture is being cleared away. Try again in a few minutes.', 'PT409');
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."note_picture"(text, integer, boolean) TO "service_role";

REVOKE ALL ON FUNCTION "public"."note_picture"(text, integer, boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."note_picture"(text, integer, boolean) TO "postgres";

REVOKE ALL ON FUNCTION "public"."note_picture"(text, integer, boolean) FROM PUBLIC, "anon", "authenticated";
