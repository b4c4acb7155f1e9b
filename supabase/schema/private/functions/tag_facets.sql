CREATE OR REPLACE FUNCTION private.tag_facets (
  p_tags text[]
)
  RETURNS text[]
  LANGUAGE plpgsql
  IMMUTABLE
  SET search_path TO ''
  AS $function$
begin
  -- A slug has hyphens for spaces, so the two are one tag.
  return array(select 'tag:' || btrim(translate(private.fold_text(tag), '-', ' ')) from unnest(p_tags) tag where tag is not null);
end
$function$;

REVOKE ALL ON FUNCTION "private"."tag_facets"(text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."tag_facets"(text[]) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."tag_facets"(text[]) TO "postgres";
