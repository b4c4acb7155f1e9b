CREATE OR REPLACE FUNCTION public.store_site_reading (
  p_tool_id       integer,
  p_url           text,
  p_findings      jsonb   DEFAULT '[]'::jsonb,
  p_quotes        jsonb   DEFAULT '[]'::jsonb,
  p_problem       text    DEFAULT NULL::text,
  p_asked_model   boolean DEFAULT false,
  p_model_problem text    DEFAULT NULL::text
)
  RETURNS integer
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  SET enable_seqscan TO 'off'
  SET jit TO 'off'
  AS $function$
declare
  v_checks jsonb;
  v_open text[];
  t public.tools;
begin
  select * into t from public.tools where id = p_tool_id for no key update;
  if t.url is distinct from p_url or t.discontinued_at is not null then
    update private.site_readings set taken_until = null where tool_id = p_tool_id;
    return 0;
  end if;

  v_checks := private.with_quotes_checked(t, p_quotes);
  if v_checks <> t.fact_checks then
    update public.tools set fact_checks = v_checks where id = t.id returning * into t;
  end if;

  v_open := array(
    select subject from jsonb_to_recordset(p_findings) as f (subject text, value jsonb, origin text, url text, quote text)
    where private.propose(t, subject, jsonb_strip_nulls(value), origin, url, quote));
  if p_problem is null then
    delete from public.proposals where tool_id = t.id and status = 'open' and origin = 'page' and subject <> all (v_open);
  end if;
  if t.category_id is null and private.propose_category(t) then
    v_open := v_open || '{category}';
  end if;

  update private.site_readings set
    read_at = now(), taken_until = null, problem = left(p_problem, 500), asked_model = asked_model or p_asked_model,
    attempts = case when p_problem is null then 0 else attempts end,
    due_at = now() + interval '1 day' * least(
      case when t.sources = '{}' then 30 else 7 end, case when p_problem is not null then 2 ^ (least(attempts, 6) - 1) end)
  where tool_id = t.id;
  if (p_asked_model or p_model_problem is not null) and p_model_problem is distinct from private.setting('model_problem') then
    perform pg_advisory_xact_lock(hashtext('model_problem'));
    perform private.put_setting('model_problem', left(p_model_problem, 500));
  end if;
  return cardinality(v_open);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."store_site_reading"(integer, text, jsonb, jsonb, text, boolean, text) TO "service_role";

COMMENT ON FUNCTION "public"."store_site_reading"(integer, text, jsonb, jsonb, text, boolean, text) IS 'p_quotes names only sources that could be read. Returns how many proposals are open after it.';

REVOKE ALL ON FUNCTION "public"."store_site_reading"(integer, text, jsonb, jsonb, text, boolean, text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."store_site_reading"(integer, text, jsonb, jsonb, text, boolean, text) TO "postgres";

REVOKE ALL ON FUNCTION "public"."store_site_reading"(integer, text, jsonb, jsonb, text, boolean, text) FROM PUBLIC, "anon", "authenticated";
