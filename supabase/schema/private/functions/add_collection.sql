CREATE OR REPLACE FUNCTION private.add_collection (
  p_title text
)
  RETURNS public.collections
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
declare
  c_most constant integer := 200;
  -- Short enough for a file's name in any script. The address says "best" already.
  v_stem text := coalesce(nullif(btrim(left(regexp_replace(
    btrim(regexp_replace(lower(extensions.unaccent(p_title)), '[^[:alnum:]]+', '-', 'g'), '-'),
    '^(the-)?best-', ''), 60), '-'), ''), 'tools');
  c public.collections;
begin
  perform private.require((select count(*) from public.collections where deleted_at is null) < c_most,
    format('There can be at most %s collections.', c_most));
  insert into public.collections (slug, title)
  select candidate, p_title
  from generate_series(1, (select count(*) + 1 from public.collections)) n, concat_ws('-', v_stem, nullif(n, 1)) candidate
  where not exists (select from public.collections where slug = candidate) order by n limit 1
  returning * into c;
  return c;
end
$function$;

REVOKE ALL ON FUNCTION "private"."add_collection"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."add_collection"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."add_collection"(text) TO "postgres";
