CREATE OR REPLACE FUNCTION private.pictures_in_use()
  RETURNS SETOF text
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
begin
  return query select split_part(path, '/', -1)
  from (
    select logo, image from public.tools
    union all
    select data ->> 'logo', data ->> 'image' from private.trash where kind = 'tool'
    union all
    select before ->> 'logo', before ->> 'image' from private.import_updates
    union all
    select value #>> '{}', null from public.proposals where origin = 'duplicate' and status = 'open'
    union all
    select value #>> '{}', null from public.site_settings
  ) holders, unnest(array[logo, image]) path
  where path like '%/storage/v1/object/public/pictures/%';
end
$function$;

COMMENT ON FUNCTION "private"."pictures_in_use"() IS 'Whatever else comes to hold an uploaded picture must be added here.';

REVOKE ALL ON FUNCTION "private"."pictures_in_use"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."pictures_in_use"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."pictures_in_use"() TO "postgres";
