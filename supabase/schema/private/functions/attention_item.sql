CREATE OR REPLACE FUNCTION private.attention_item (
  p_tool_id integer,
  p_kind    text,
  p_subject text,
  p_since   timestamp with time zone
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SET search_path TO ''
  AS $function$
declare
  t public.tools;
  c public.link_checks;
  r public.tool_reports;
  v_other_id integer;
begin
  select * into t from public.tools where id = p_tool_id;
  if p_kind = 'report' then
    select * into r from public.tool_reports where id = p_subject::bigint;
  elsif p_kind = 'duplicate' then
    v_other_id := p_subject::integer;
  elsif p_kind not in ('unsafe', 'burst', 'unconfirmed') then
    select * into c from public.link_checks where tool_id = t.id;
    select min(tool_id) into v_other_id from private.tool_likeness
    where address_key = md5(private.url_key(c.moved_to))::uuid and tool_id <> t.id;
  end if;

  return jsonb_build_object(
    'kind', p_kind, 'subject', p_subject, 'since', p_since,
    'tool', jsonb_build_object('id', t.id, 'name', t.name, 'url', t.url, 'discontinued_at', t.discontinued_at),
    'detail', case p_kind
      when 'report' then r.note
      when 'unsafe' then coalesce(
        (select 'Since you marked it safe: ' || scan_reason from private.overridden_threats where tool_id = t.id),
        (private.leading_scan(t)).scan_reason)
      else c.detail end,
    'reason', r.reason, 'moved_to', c.moved_to,
    'change', case when p_kind = 'takeover' and not c.left_domain
      then jsonb_build_object('from', c.change #> '{from,title}', 'to', c.change -> 'to') end,
    'burst', case when p_kind = 'burst' then (select private.burst_figures(b) from private.bursts b where id = p_subject::bigint) end,
    'facts', case when p_kind = 'unconfirmed' then to_jsonb(array(
      select jsonb_build_object('fact', key, 'value', private.subject_value(t, key), 'source', t.sources -> key, 'proposal', (
        select private.proposal_item(p) from public.proposals p where tool_id = t.id and subject = key and status = 'open'
          and not private.is_suggestion(origin)))
      from jsonb_each(t.fact_checks) where value ? 'lost_on')) end,
    'other', (select jsonb_build_object('id', id, 'name', name, 'url', url) from public.tools where id = v_other_id));
end
$function$;

REVOKE ALL ON FUNCTION "private"."attention_item"(integer, text, text, timestamp WITH time zone) FROM PUBLIC;

REVOKE ALL ON FUNCTION "private"."attention_item"(integer, text, text, timestamp WITH time zone) FROM "postgres";

GRANT EXECUTE ON FUNCTION "private"."attention_item"(integer, text, text, timestamp WITH time zone) TO "postgres";
