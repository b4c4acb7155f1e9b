CREATE OR REPLACE FUNCTION private.propose (
  t         public.tools,
  p_subject text,
  p_value   jsonb,
  p_origin  text,
  p_url     text,
  p_quote   text
)
  RETURNS boolean
  LANGUAGE plpgsql
  SET search_path TO ''
  AS $function$
declare
  v_now jsonb := private.subject_value(t, p_subject);
  v_is_lost boolean := t.fact_checks #> array[p_subject, 'lost_on'] is not null;
begin
  -- What the owner has written stays, but a fact can go out of date or lack its evidence.
  if v_now is not null and p_quote is null then
    return false;
  end if;
  if p_subject = 'free_plan' and v_now -> 'has' = p_value -> 'has' and not v_is_lost then
    p_value := p_value || v_now;
  end if;
  if v_now = p_value and t.sources #>> array[p_subject, 'quote'] <> '' and not v_is_lost then
    return false;
  end if;

  insert into public.proposals as p (tool_id, subject, value, replaces, origin, source_url, quote)
  values (t.id, p_subject, p_value, v_now, p_origin, p_url, p_quote)
  on conflict (tool_id, subject) where origin not in ('visitor', 'maker') do update
  set (value, replaces, origin, source_url, quote, found_on, status, undo)
    = (p_value, v_now, p_origin, p_url, p_quote, private.today(), 'open', null),
    -- With a new id, a screen that still shows the old value cannot accept this one.
    id = case when p.value = p_value and p.status = 'open' then p.id else excluded.id end
  where (p.status = 'open' or p.value <> p_value or (p.status = 'accepted' and v_is_lost))
    -- The model is asked once, and a duplicate's words are the owner's. The page's own blurb is no news after those.
    and not (p.origin in ('model', 'duplicate') and p_origin = 'page' and p_quote is null);
  return found;
end
$function$;

COMMENT ON FUNCTION "private"."propose"(public.tools, text, jsonb, text, text, text) IS 'Only a fact has a quote. Says whether the proposal is now open. The caller holds the tool''s lock.';

REVOKE ALL ON FUNCTION "private"."propose"(public.tools, text, jsonb, text, text, text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."propose"(public.tools, text, jsonb, text, text, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."propose"(public.tools, text, jsonb, text, text, text) TO "postgres";
