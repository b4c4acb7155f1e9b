CREATE OR REPLACE FUNCTION private.buyer_named (
  p_name text
)
  RETURNS integer
  LANGUAGE plpgsql
  STRICT
  SET search_path TO ''
  AS $function$
declare
  v_id integer;
begin
  insert into public.sponsor_buyers (name) values (p_name)
  on conflict (lower(name)) do update set name = excluded.name returning id into v_id;
  return v_id;
end
$function$;

REVOKE ALL ON FUNCTION "private"."buyer_named"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."buyer_named"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."buyer_named"(text) TO "postgres";
