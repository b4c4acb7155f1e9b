CREATE OR REPLACE FUNCTION public.get_trending (
  p_period text DEFAULT 'week'::text
)
  RETURNS jsonb
  LANGUAGE plpgsql
  STABLE
  SECURITY DEFINER
  SET search_path TO ''
  SET plan_cache_mode TO 'force_custom_plan'
  AS $function$
declare
  c_candidates constant integer := 20;
  c_shown constant integer := 6;
  v_since timestamptz := case p_period
    when 'week' then now() - interval '7 days'
    when 'month' then now() - interval '30 days'
    when 'all' then '2020-01-01T00:00Z'
  end;
  v_ids integer[];
  v_idle integer[];
  v_per_day integer;
  v_active integer[];
  v_is_sure boolean;
begin
  perform private.require(v_since is not null, 'The period must be week, month or all.');

  -- On a tie a featured tool yields: it already has a place just above.
  v_ids := array(
    select id from public.tools t
    where id in (
      -- The offset keeps the walk past older tools within the index.
      select id from (
        select id from public.tools where listed and created_at >= v_since order by views desc, featured desc, id offset 0) recent
      where (select url ilike 'https://%' from public.tools where id = recent.id) limit c_candidates)
    order by private.trending_score(t) desc, featured, id limit c_shown);

  -- Of tools that nobody has visited, the first would only repeat the start of the list below. The latest are as good.
  v_idle := array(select id from public.tools t where id = any (v_ids) and private.trending_score(t) = 0);
  if v_idle <> '{}' then
    v_ids := array(select id from unnest(v_ids) with ordinality as chosen (id, place) where id <> all (v_idle) order by place);
    v_ids := v_ids || array(
      select id from (
        (select id, featured from public.tools
          where listed and created_at >= v_since and views = 0 and url ilike 'https://%' and id <> all (v_ids) and not featured
          order by id desc limit c_shown)
        union select id, featured from public.tools where id = any (v_idle)) idle
      order by featured, id desc limit cardinality(v_idle));
  end if;

  if cardinality(v_ids) < c_shown then
    foreach v_per_day in array '{30,300,null}'::integer[] loop
      select array_agg(tool_id order by activity desc, tool_id),
        bool_and(activity > bound) and (count(*) = c_shown - cardinality(v_ids) or min(bound) < 0)
      into v_active, v_is_sure
      from (
        select * from (
          select * from private.busiest_tools((v_since at time zone 'utc')::date, v_per_day)
          where activity > 0 and tool_id <> all (v_ids) order by activity desc, tool_id offset 0) s
        where (select listed and url ilike 'https://%' from public.tools where id = s.tool_id)
        limit c_shown - cardinality(v_ids)) first_few;
      exit when v_is_sure;
    end loop;
    v_ids := v_ids || v_active;
  end if;
  return private.tool_cards(v_ids);
end
$function$;

GRANT EXECUTE ON FUNCTION "public"."get_trending"(text) TO "anon", "authenticated";

GRANT EXECUTE ON FUNCTION "public"."get_trending"(text) TO "service_role";

REVOKE ALL ON FUNCTION "public"."get_trending"(text) FROM PUBLIC;

REVOKE ALL ON FUNCTION "public"."get_trending"(text) FROM "postgres";

GRANT EXECUTE ON FUNCTION "public"."get_trending"(text) TO "postgres";
