CREATE OR REPLACE FUNCTION private.track_texts()
  RETURNS TRIGGER
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
begin
  if tg_op = 'INSERT' then
    insert into private.tool_texts select id, private.tool_text(t) from changed t
    on conflict (tool_id) do update set lowered = excluded.lowered;
  elsif tg_op = 'UPDATE' then
    update private.tool_texts set tool_id = new.id, lowered = private.tool_text(new) where tool_id = old.id;
  else
    delete from private.tool_texts where tool_id = any (array(select id from changed));
  end if;
  return null;
end
$function$;

REVOKE ALL ON FUNCTION "private"."track_texts"() FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."track_texts"() FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."track_texts"() TO "postgres";
