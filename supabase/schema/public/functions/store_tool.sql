CREATE OR REPLACE FUNCTION public.store_tool (
  p_draft         jsonb,
  p_check         jsonb   DEFAULT NULL::jsonb,
  p_id            integer DEFAULT NULL::integer,
  p_version       text    DEFAULT NULL::text,
  p_submission_id bigint  DEFAULT NULL::bigint,
  p_is_retry      boolean DEFAULT false
)
  RETURNS jsonb
  LANGUAGE plpgsql
  SECURITY DEFINER
  SET search_path TO ''
  AS $function$
declare
  -- A caller that is older than a field leaves it as it is.
  d public.tools := jsonb_populate_record((select former from public.tools former where id = p_id), p_draft);
  v_key text := private.url_key(d.url);
  v_verdict text := p_check #>> '{rules,verdict}';
  v_score smallint := p_check #>> '{rules,securityScore}';
  t public.tools;
  v_twin public.tools;
begin
  -- p_check is the function's judgement of a new address, and null when the address stays.
  perform private.lock_addresses();
  if p_id is not null then
    select * into t from public.tools where id = p_id for no key update;
    perform private.require_tool(p_id);
    if private.tool_draft(t) = private.tool_draft(d) then
      return jsonb_build_object('ok', true, 'id', t.id);
    end if;
    if private.tool_version(t) is distinct from p_version or (p_check is null and t.url <> d.url) then
      return private.refusal('conflict');
    end if;
  end if;

  if v_key is distinct from private.url_key(t.url) then
    select * into v_twin from public.tools where private.url_key(url) = v_key order by listed desc, id limit 1;
    if found and p_is_retry and p_id is null and private.tool_draft(v_twin) = private.tool_draft(d) then
      return jsonb_build_object('ok', true, 'id', v_twin.id);
    elsif found then
      return private.refusal('duplicate')
        || jsonb_build_object('tool', jsonb_build_object('id', v_twin.id, 'name', v_twin.name));
    end if;
  end if;
  perform private.require_category(d.category_id) where d.category_id is not null or d.is_draft is not true;
  perform private.require_category(id) from unnest(d.other_category_ids) id;

  if p_id is null then
    select * into t from private.add_tools(array[
      p_draft || jsonb_build_object('safety_verdict', v_verdict, 'safety_score', v_score)]);
    perform private.decide_submission(p_submission_id, t.id) where p_submission_id is not null;
    delete from public.tool_submissions where id = p_submission_id;
  else
    t := private.set_tool_fields(p_id, d);
    if p_check is not null then
      update public.tools set safety_verdict = v_verdict, safety_score = v_score where id = p_id;
    end if;
  end if;

  perform private.store_address_check(t, p_check);
  return jsonb_build_object('ok', true, 'id', t.id);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."store_tool"(jsonb, jsonb, integer, text, bigint, boolean) TO "service_role";

COMMENT ON FUNCTION "public"."store_tool"(jsonb, jsonb, integer, text, bigint, boolean) IS 'For the save-tool function, which enforces the minimum score.';

REVOKE ALL ON FUNCTION "public"."store_tool"(jsonb, jsonb, integer, text, bigint, boolean) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."store_tool"(jsonb, jsonb, integer, text, bigint, boolean) TO "postgres";

REVOKE ALL ON FUNCTION "public"."store_tool"(jsonb, jsonb, integer, text, bigint, boolean) FROM PUBLIC, "anon", "authenticated";
